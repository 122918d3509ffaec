import { Gamepad2, Mouse, Pointer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import gameLogo from '../../../assets/icons/app.svg';
import { BOARD_NAMES } from '../../../engine/formats/records.ts';
import type { Rect } from '../../layout/geometry.ts';
import { useCafe } from '../../store/kiosk/cafe.ts';
import { useKiosk } from '../../store/kiosk/kiosk.ts';
import { LanguageStrip } from '../language/LanguageStrip.tsx';
import { placedAt } from '../styles.ts';
import css from './Poster.module.css';
import { ScoreBoard } from './ScoreBoard.tsx';

/** A longer name is set smaller. */
const SHORT_NAME = 22;

export function Poster({ rect }: { rect: Rect }): ReactNode {
  const { t } = useTranslation();
  const cafeName = useKiosk(({ settings }) => settings.cafeName.trim());
  const logo = useCafe((cafe) => cafe.logoUrl);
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
          <ScoreBoard key={name} name={name} />
        ))}
      </div>
    </aside>
  );
}
