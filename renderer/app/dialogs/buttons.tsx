import { Accessibility, CircleHelp, Globe, type LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../widgets/Button.tsx';
import { AccessibilityDialog } from './AccessibilityDialog.tsx';
import { type DialogProps, useDialogOpener } from './dialog.tsx';
import { HelpDialog } from './help/HelpDialog.tsx';
import { LanguageDialog } from './LanguageDialog.tsx';

// The buttons that lead to the dialogs which every part of the game offers.

interface DialogButtonProps {
  /** In a menu it has its name written on it. In a corner it is only an icon. */
  readonly isNamed?: boolean;
}

export function HelpButton(props: DialogButtonProps): ReactNode {
  const { t } = useTranslation();
  return <DialogButton {...props} icon={CircleHelp} name={t('menu.help')} opens={HelpDialog} />;
}

export function LanguageButton(props: DialogButtonProps): ReactNode {
  const { t } = useTranslation();
  return (
    <DialogButton {...props} icon={Globe} name={t('language.heading')} opens={LanguageDialog} />
  );
}

export function AccessibilityButton(props: DialogButtonProps): ReactNode {
  const { t } = useTranslation();
  const name = t('access.heading');
  return <DialogButton {...props} icon={Accessibility} name={name} opens={AccessibilityDialog} />;
}

export function DialogButton(
  props: DialogButtonProps & { icon: LucideIcon; name: string; opens: ComponentType<DialogProps> },
): ReactNode {
  const { isNamed, icon, name, opens } = props;
  const onPress = useDialogOpener()(opens);
  if (!isNamed) return <Button tone="quiet" icon={icon} label={name} onPress={onPress} />;
  return (
    <Button icon={icon} onPress={onPress}>
      {name}
    </Button>
  );
}
