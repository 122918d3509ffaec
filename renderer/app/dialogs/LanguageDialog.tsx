import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LANGUAGES } from '../../platform/languages.ts';
import css from '../../widgets/LanguageOption.module.css';
import { LanguageName, LanguageOption } from '../../widgets/LanguageOption.tsx';
import { DoneButton, Sheet } from '../../widgets/Sheet.tsx';
import { useApp } from '../context.ts';
import type { DialogProps } from './dialog.tsx';

export function LanguageDialog({ close }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const choice = useApp().language;
  const chosen = useStore(choice.chosen);
  const system = useStore(choice.system);
  return (
    <Sheet heading={t('language.heading')} crest={<Globe size="2.6rem" aria-hidden />}>
      {/* Never mirrored, so that the options stay under the pointer that is trying them. */}
      <div className={css.options} dir="ltr">
        <LanguageOption isChosen={chosen === null} onPress={() => choice.choose(null)}>
          <span>
            <bdi>{t('language.system')}</bdi>
            <small>
              <LanguageName language={system} />
            </small>
          </span>
        </LanguageOption>
        {LANGUAGES.map((language) => (
          <LanguageOption
            key={language}
            isChosen={language === chosen}
            onPress={() => choice.choose(language)}
          >
            <LanguageName language={language} />
          </LanguageOption>
        ))}
      </div>
      <DoneButton onPress={close} />
    </Sheet>
  );
}
