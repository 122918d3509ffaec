import { type Context, createContext, type ReactNode, use } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import css from './Sheet.module.css';

/** True under a dialog. Only the top sheet is shown. */
export const IsCoveredContext: Context<boolean> = createContext(false);

interface SheetProps {
  readonly heading: string;
  readonly note?: string;
  /** Shown above the heading. */
  readonly crest?: ReactNode;
  /** It lies to one side and dims nothing, so that the table can be watched. */
  readonly isAside?: boolean;
  readonly children: ReactNode;
}

/** A dialog, as a menu card laid on the table. It is open for as long as it is rendered. */
export function Sheet({ heading, note, crest, isAside, children }: SheetProps): ReactNode {
  if (use(IsCoveredContext)) return null;
  return (
    <ModalOverlay isOpen isKeyboardDismissDisabled className={isAside ? css.aside : css.overlay}>
      {/* React Aria would wait on an animation of the modal itself, for ever if it closes first. */}
      <Modal>
        <Dialog className={css.dialog}>
          {crest}
          <header>
            <Heading slot="title">{heading}</Heading>
            {note && <p>{note}</p>}
          </header>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

export function DoneButton({ onPress }: { onPress: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Button tone="gold" onPress={onPress}>
      {t('settings.done')}
    </Button>
  );
}
