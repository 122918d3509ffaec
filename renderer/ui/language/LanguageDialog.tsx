import { Globe } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../platform/languages.ts';
import { closeDialog } from '../../store/game.ts';
import {
  chooseLanguage,
  chosenLanguage,
  useLanguage,
  watchLanguage,
} from '../../store/language.ts';
import { Button } from '../widgets/Button.tsx';
import { Sheet } from '../widgets/Sheet.tsx';
import { LanguageName } from './LanguageName.tsx';
import { LanguageOption } from './LanguageOption.tsx';
import css from './language.module.css';

export function LanguageDialog(): ReactNode {
  const { t } = useTranslation();
  const chosen = useSyncExternalStore(watchLanguage, chosenLanguage);
  const system = useLanguage((state) => state.system);
  return (
    <Sheet heading={t('language.heading')} crest={<Globe size="2.6rem" aria-hidden />}>
      {/* Never mirrored, so that the options stay under the pointer that is trying them. */}
      <div className={css.options} dir="ltr">
        <LanguageOption isChosen={chosen === null} onPress={() => chooseLanguage(null)}>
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
            onPress={() => chooseLanguage(language)}
          >
            <LanguageName language={language} />
          </LanguageOption>
        ))}
      </div>
      <Button tone="gold" onPress={closeDialog}>
        {t('settings.done')}
      </Button>
    </Sheet>
  );
}
