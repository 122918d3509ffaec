import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, type Language } from '../../platform/languages.ts';

/** Marked with its language, which picks its font and a screen reader's voice. */
export function LanguageName({ language }: { language: Language }): ReactNode {
  return <bdi lang={language}>{LANGUAGE_NAMES[language]}</bdi>;
}
