import type { ComponentType, ReactNode } from 'react';
import type { Press } from '../../input/controls.ts';
import type { Device } from '../../input/device.ts';
import type { InputPolicy } from '../../input/policy.ts';
import type { Store } from '../../platform/store.ts';
import { type Activity, BARE_TABLE, type TableView } from '../activity.ts';
import { useApp } from '../context.ts';
import type { ActivityStack } from '../stack.ts';

export interface DialogProps {
  readonly close: () => void;
}

/** A sheet over whatever is going on. Where each player has a device, only its opener works it. */
export class DialogActivity implements Activity {
  readonly isDialog = true;
  readonly view: Store<TableView>;
  readonly input: InputPolicy;
  readonly Screen: ComponentType;

  constructor(
    private readonly stack: ActivityStack,
    render: (props: DialogProps) => ReactNode,
    opener: Device | null,
  ) {
    this.view = stack.top?.view ?? BARE_TABLE;
    this.input = stack.menuFor(opener);
    this.Screen = () => render({ close: () => stack.leave(this) });
  }

  back(): void {
    this.stack.leave(this);
  }

  pause(): void {}

  dispose(): void {}
}

/** A dialog that Esc and Start do not close: it needs an answer, or handles Esc by itself. */
export class NonDismissibleDialog extends DialogActivity {
  override back(): void {}
}

/** Makes the `onPress` of a button that opens a dialog. */
export function useDialogOpener(): (Content: ComponentType<DialogProps>) => (press: Press) => void {
  const { stack } = useApp();
  return (Content) =>
    ({ device }) =>
      stack.open(new DialogActivity(stack, (props) => <Content {...props} />, device));
}
