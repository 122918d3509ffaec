import { Lock } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pile } from '../../../engine/match/match.ts';
import { pilesOnOffer } from '../../../engine/match/piles.ts';
import type { Table } from '../../store/game.ts';
import { Button } from '../widgets/Button.tsx';
import { Reserved } from '../widgets/control.tsx';
import css from './Cards.module.css';

/** The decks, face down. A person who is the starter picks one by pressing it. */
export function Piles({ table: { match, session, guests } }: { table: Table }): ReactNode {
  const { t } = useTranslation();
  const starter = match.phase.name === 'picking' ? match.phase.starter : null;
  const picker = starter !== null && guests[starter].kind === 'person' ? guests[starter] : null;
  const onOffer = pilesOnOffer(match);

  return (
    <Reserved to={picker?.device ?? null}>
      <ul className={css.piles}>
        {match.piles.map(({ name, cards }) => (
          <li
            key={name}
            data-pile={name}
            data-closed={!onOffer.includes(name) || undefined}
            style={thicknessOf(cards)}
          >
            <Button
              tone="bare"
              isMain
              className={css.pile}
              isDisabled={!picker || !onOffer.includes(name)}
              onPress={({ at }) =>
                starter !== null &&
                session.referee.submit(starter, { type: 'pick', pile: name }, at)
              }
            >
              <span className={css.label}>
                {!onOffer.includes(name) && <Lock size="1.2em" strokeWidth={2.8} aria-hidden />}
                <strong>{t(`board.piles.${name}`)}</strong>
                {t('board.cardsLeft', { count: cards.length })}
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </Reserved>
  );
}

/** The picture of the decks, which fades from under the card that is dealt. */
export function LeavingPiles({ piles }: { piles: readonly Pile[] }): ReactNode {
  return (
    <ul className={css.leavingPiles} aria-hidden>
      {piles.map(({ name, cards }) => (
        <li key={name} data-pile={name} style={thicknessOf(cards)}>
          <span className={css.pile} />
        </li>
      ))}
    </ul>
  );
}

function thicknessOf(cards: Pile['cards']): CSSProperties {
  return { '--cards': cards.length } as CSSProperties;
}
