import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import { Sheet } from '../../widgets/Sheet.tsx';
import type { DialogProps } from './dialog.tsx';

interface ConfirmDialogProps extends DialogProps {
  readonly heading: string;
  readonly note: string;
  /** The names of the two answers. */
  readonly yes: string;
  readonly no: string;
  readonly icon: LucideIcon;
  readonly onYes: () => void;
}

/** Asks before something is lost for good. Keys and pads begin on the answer that loses nothing. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { heading, note, yes, no, icon, onYes, close } = props;
  const confirm = (): void => {
    close();
    onYes();
  };
  return (
    <Sheet heading={heading} note={note}>
      <div className={css.buttons}>
        <Button tone="gold" onPress={close}>
          {no}
        </Button>
        <Button tone="quiet" icon={icon} onPress={confirm}>
          {yes}
        </Button>
      </div>
    </Sheet>
  );
}
