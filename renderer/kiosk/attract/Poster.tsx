import { Gamepad2, Mouse, Pointer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import gameLogo from '../../../assets/icons/app.svg';
import { BOARD_NAMES, BOARD_PLACES, type BoardName } from '../../../engine/formats/records.ts';
import { useApp } from '../../app/context.ts';
import type { InputPolicy } from '../../input/policy.ts';
import { LANGUAGES } from '../../platform/languages.ts';
import type { Rect } from '../../table/layout/geometry.ts';
import languageOptionCss from '../../widgets/LanguageOption.module.css';
import { LanguageName, LanguageOption } from '../../widgets/LanguageOption.tsx';
import { range } from '../../widgets/range.ts';
import { placedAt } from '../../widgets/styles.ts';
import { FaultLine } from '../Faults.tsx';
import type { KioskProps } from '../kioskData.ts';
import closedCss from './Closed.module.css';
import css from './Poster.module.css';
import boardCss from './ScoreBoard.module.css';

/** A longer name is set smaller. */
const SHORT_NAME = 22;

export function Poster({ data, rect }: KioskProps & { rect: Rect }): ReactNode {
  const { t } = useTranslation();
  const { settings } = useStore(data.state);
  const [cafeName, tonight] = [settings.cafeName.trim(), settings.tonight.trim()];
  const logo = useStore(data.cafe).logoUrl;
  return (
    <aside
      className={css.poster}
      style={placedAt(rect)}
      data-wide={rect.width > rect.height || undefined}
    >
      <header className={css.sign}>
        <img src={logo ?? gameLogo} alt="" />
        <h1 dir="auto" data-long={cafeName.length > SHORT_NAME || undefined}>
          {cafeName || t('title.name')}
        </h1>
        <p>{t(cafeName ? 'kiosk.presents' : 'title.tagline')}</p>
        {tonight && <bdi className={css.tonight}>{tonight}</bdi>}
      </header>
      <p className={css.invitation}>
        <span aria-hidden>
          <Mouse size="1em" />
          <Pointer size="1em" />
          <Gamepad2 size="1em" />
        </span>
        {t('kiosk.invitation')}
      </p>
      <LanguageStrip className={css.languages} />
      <div className={css.boards}>
        {BOARD_NAMES.map((name) => (
          <ScoreBoard data={data} key={name} name={name} />
        ))}
      </div>
    </aside>
  );
}

function ScoreBoard({ data, name }: KioskProps & { name: BoardName }): ReactNode {
  const { t } = useTranslation();
  const entries = useStore(data.boards)[name];
  return (
    <section aria-label={t(`kiosk.boards.${name}`)} className={boardCss.board}>
      <h2>{t(`kiosk.boards.${name}`)}</h2>
      <ol>
        {range(1, BOARD_PLACES).map((place) => {
          const entry = entries.at(place - 1);
          return (
            <li key={place} aria-hidden={!entry}>
              <small>{place}</small>
              {entry && <bdi>{entry.initials}</bdi>}
              {entry && <span>{t('kiosk.number', { number: entry.points })}</span>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** While a kiosk waits, its only controls are the languages. Keys and pads step through them. */
export const WAITING_POLICY: InputPolicy = {
  allows: (device, { type }) => type === 'menu' && (device === 'systemMouse' || device === 'touch'),
  isRoundOn: () => false,
};

/** For a kiosk's first screen, where the same press lets the visitor in. */
function LanguageStrip({ className }: { className: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const choice = useApp().language;
  return (
    <fieldset
      aria-label={t('language.heading')}
      className={`${languageOptionCss.strip} ${className}`}
      dir="ltr"
    >
      {LANGUAGES.map((language) => (
        <LanguageOption
          key={language}
          isInstant
          isChosen={language === i18n.language}
          onPress={() => choice.choose(language)}
        >
          <LanguageName language={language} />
        </LanguageOption>
      ))}
    </fieldset>
  );
}

/** Dark and still, for a display that does not go to sleep. */
export function ClosedScreen({ data }: KioskProps): ReactNode {
  const { t } = useTranslation();
  if (useStore(data.state).needsPin) return null;
  return (
    <>
      <div className={closedCss.closed}>
        <h1>{t('kiosk.closed')}</h1>
        <p>{t('kiosk.invitation')}</p>
        <LanguageStrip className={closedCss.languages} />
      </div>
      <FaultLine data={data} />
    </>
  );
}
