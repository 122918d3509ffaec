import type { ReactNode } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { Control } from '../input/controls.ts';
import { LANGUAGE_NAMES, type Language } from '../platform/languages.ts';
import { useControl } from './control.tsx';
import css from './LanguageOption.module.css';

interface LanguageOptionProps extends Omit<Control, 'accepts'> {
  readonly isChosen: boolean;
  readonly children: ReactNode;
}

export function LanguageOption({ isChosen, children, ...control }: LanguageOptionProps): ReactNode {
  return (
    <ToggleButton
      {...useControl<HTMLButtonElement>(control)}
      isSelected={isChosen}
      data-main={isChosen || undefined}
      className={css.option}
    >
      {children}
    </ToggleButton>
  );
}

/** Marked with its language, which picks its font and a screen reader's voice. */
export function LanguageName({ language }: { language: Language }): ReactNode {
  return <bdi lang={language}>{LANGUAGE_NAMES[language]}</bdi>;
}
