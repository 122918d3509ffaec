import type { ReactNode } from 'react';
import { type DialogName, useGame } from '../store/game.ts';
import { ComfortDialog } from './comfort/ComfortDialog.tsx';
import { HelpDialog } from './dialogs/HelpDialog.tsx';
import { SettingsDialog } from './dialogs/SettingsDialog.tsx';
import { LanguageDialog } from './language/LanguageDialog.tsx';
import { RulesDialog } from './lobby/RulesDialog.tsx';
import { TestMiceDialog } from './lobby/TestMiceDialog.tsx';
import { ProfilesDialog } from './profiles/ProfilesDialog.tsx';
import { RulebookDialog } from './rulebook/RulebookDialog.tsx';
import { Reserved } from './widgets/control.tsx';

const DIALOGS: Readonly<Record<DialogName, () => ReactNode>> = {
  help: HelpDialog,
  rulebook: RulebookDialog,
  language: LanguageDialog,
  profiles: ProfilesDialog,
  comfort: ComfortDialog,
  rules: RulesDialog,
  mice: TestMiceDialog,
  settings: SettingsDialog,
};

/** The dialog that somebody has opened, which only they can work. */
export function OpenDialog(): ReactNode {
  const dialog = useGame((game) => game.dialog);
  if (!dialog || dialog.name === 'review') return null;
  const Shown = DIALOGS[dialog.name];
  return (
    <Reserved to={dialog.driver}>
      <Shown />
    </Reserved>
  );
}
