import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../platform/languages.ts';
import { chooseLanguage } from '../../store/language.ts';
import { Reserved } from '../widgets/control.tsx';
import { LanguageName } from './LanguageName.tsx';
import { LanguageOption } from './LanguageOption.tsx';
import css from './language.module.css';

/** For a kiosk's first screen, where the same press lets the visitor in. */
export function LanguageStrip({ className }: { className: string }): ReactNode {
  const { t, i18n } = useTranslation();
  return (
    // Keys and pads step through the languages at the door, and have no selection here.
    <Reserved to={(device) => device === 'systemMouse' || device === 'touch'}>
      <fieldset
        aria-label={t('language.heading')}
        className={`${css.strip} ${className}`}
        dir="ltr"
      >
        {LANGUAGES.map((language) => (
          <LanguageOption
            key={language}
            isInstant
            isChosen={language === i18n.language}
            onPress={() => chooseLanguage(language)}
          >
            <LanguageName language={language} />
          </LanguageOption>
        ))}
      </fieldset>
    </Reserved>
  );
}
