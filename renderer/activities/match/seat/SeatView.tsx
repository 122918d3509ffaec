import type { TFunction } from 'i18next';
import { Bot, Flag } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { NO_TILES } from '../../../../engine/cloth/tiles.ts';
import type { Match } from '../../../../engine/match/match.ts';
import { roundOf, type Verdict, verdictOf } from '../../../../engine/match/match.ts';
import { foldLimitOf, hasGivenUp } from '../../../../engine/match/round.ts';
import { isFamily } from '../../../../engine/match/settings.ts';
import { useApp } from '../../../app/context.ts';
import type { ClothController } from '../../../input/clothController.ts';
import { isPerson } from '../../../seats/participant.ts';
import type { Rect } from '../../../table/layout/geometry.ts';
import type { MatFrame } from '../../../table/layout/mat.ts';
import type { SeatLayout } from '../../../table/layout/seat.ts';
import { liftMs, turnOf, VERDICT_MS } from '../../../table/motion/check.ts';
import { Glove } from '../../../table/scene/props/Glove.tsx';
import { StarRow } from '../../../table/scene/props/StarRow.tsx';
import { Button } from '../../../widgets/Button.tsx';
import { TargetContext } from '../../../widgets/control.tsx';
import { DishList, useDishesInWords } from '../../../widgets/DishPicture.tsx';
import { nameOf } from '../../../widgets/names.tsx';
import { Star, Stars } from '../../../widgets/Stars.tsx';
import { useSaying } from '../../../widgets/speech.tsx';
import { placedAt, seatStyle } from '../../../widgets/styles.ts';
import { InScene } from '../../../widgets/table/InScene.tsx';
import css from '../../../widgets/table/Seat.module.css';
import { ButtonColumn, ClothButton } from '../../../widgets/table/Seat.tsx';
import seatHeaderCss from '../../../widgets/table/SeatHeader.module.css';
import { SeatToken } from '../board/Tokens.tsx';
import { cardOnShow, checkOf, isScored, type SeatProps, type Table } from '../matchTable.ts';
import { digitsToTell } from './digitsToTell.ts';
import { MatOverlay } from './MatOverlay.tsx';

export function Seats({
  table,
  layouts,
}: {
  table: Table;
  layouts: readonly SeatLayout[];
}): ReactNode {
  return table.participants.map(({ hem }, seat) => (
    <SeatView key={hem} table={table} seat={seat} layout={layouts[seat]} />
  ));
}

function SeatView({ table, seat, layout }: SeatProps & { layout: SeatLayout }): ReactNode {
  const { t } = useTranslation();
  const { clock } = useApp();
  const { hem } = table.participants[seat];
  const judgedAt = (checkOf(table, seat)?.at ?? 0) + VERDICT_MS;
  // A later render must not set the animations back.
  const wait = useMemo(() => Math.max(0, judgedAt - clock.now()), [judgedAt, clock]);
  return (
    <section
      aria-label={nameOf(t, table.participants, seat).name}
      data-shape={layout.shape}
      style={{ ...seatStyle(layout, hem), '--verdict': `${wait}ms` } as CSSProperties}
    >
      <TargetContext value={{ type: 'controls', seat }}>
        <SeatHeader table={table} seat={seat} rect={layout.header} />
        <MatOverlay table={table} seat={seat} frame={layout.mat} />
        <div className={css.side} style={placedAt(layout.controls)}>
          <Side table={table} seat={seat} />
        </div>
      </TargetContext>
      <SeatThings table={table} seat={seat} frame={layout.mat} />{' '}
    </section>
  );
}

/** The seat's stars, its token, and the hand of its bot. */
function SeatThings({ table, seat, frame }: SeatProps & { frame: MatFrame }): ReactNode {
  const { match, participants, botHands, mayFold, checkedAt } = table;
  const { hem, stars, controller } = participants[seat];
  const round = roundOf(match);
  const serve = round?.serves.find((one) => one.seat === seat);
  const by = verdictOf(match, seat)?.starChange ?? 0;
  // Stars are earned with the verdict, and lost once all have been heard.
  const turn = round && (by > 0 ? turnOf(round, seat) : round.serves.length);
  const change =
    by === 0 || turn === null ? null : { by, at: checkedAt + liftMs(turn) + VERDICT_MS };
  const { glove, controller: cloth } = botHands[seat];

  return (
    <>
      {serve && <SeatToken table={table} serve={serve} frame={frame} />}
      <InScene>
        <StarRow
          frame={frame}
          count={match.players[seat].stars}
          outOf={isFamily(match.settings) ? null : stars}
          change={change}
        />
        {controller.kind === 'bot' && mayFold[seat] && (
          <Glove glove={glove} animation={cloth.animation} frame={frame} hem={hem} />
        )}
      </InScene>
    </>
  );
}

/** The buttons while there is a cloth to fold, and otherwise how the seat stands. */
function Side({ table, seat }: SeatProps): ReactNode {
  const { t } = useTranslation();
  const { match, participants, cloths } = table;
  const { phase } = match;
  const round = roundOf(match);
  const verdict = verdictOf(match, seat);
  const place = (round?.serves.findIndex((serve) => serve.seat === seat) ?? -1) + 1;
  const hasButtons = isPerson(participants[seat]);

  if (verdict || place > 0) {
    return (
      <div className={css.slip} data-outcome={verdict?.outcome}>
        {verdict ? (
          <VerdictSlip table={table} verdict={verdict} />
        ) : (
          <h3>{t('seat.place', { count: place, ordinal: true })}</h3>
        )}
      </div>
    );
  }
  if (phase.name === 'over') return null;
  if (!isScored(match, seat))
    return hasButtons && <SeatButtons cloth={cloths[seat]} isScored={false} />;
  if (round && hasGivenUp(round, seat)) return <p className={css.status}>{t('seat.gaveUp')}</p>;
  return hasButtons && <SeatButtons cloth={cloths[seat]} isScored />;
}

interface SeatButtonsProps {
  readonly cloth: ClothController;
  /** Without it there is nothing to serve. */
  readonly isScored: boolean;
}

function SeatButtons({ cloth, isScored }: SeatButtonsProps): ReactNode {
  return (
    <ButtonColumn main={isScored && <ClothButton cloth={cloth} does="serve" />}>
      <ClothButton cloth={cloth} does="undo" />
      <ClothButton cloth={cloth} does="flatten" />
      <ClothButton cloth={cloth} does="turnOver" />
    </ButtonColumn>
  );
}

function SeatHeader({ table, seat, rect }: SeatProps & { rect: Rect }): ReactNode {
  const { t } = useTranslation();

  const { match, participants, cloths } = table;
  const participant = participants[seat];
  const { phase, settings, menu } = match;
  const { stars, out } = match.players[seat];

  const card = cardOnShow(table);
  // The limit can depend on the card's par, which must not be given away before the reveal.
  const limit = card && 'round' in phase ? foldLimitOf(settings, phase.round) : Infinity;

  return (
    <header className={seatHeaderCss.header} style={placedAt(rect)} data-out={out || undefined}>
      <h2 className={seatHeaderCss.name}>
        <bdi>{nameOf(t, participants, seat).name}</bdi>
        {!isPerson(participant) && <Bot size="0.9em" aria-label={t('setup.bot')} />}
      </h2>
      <p className={seatHeaderCss.score}>
        <Stars count={stars} outOf={null} />
        <FoldCount cloth={cloths[seat]} limit={isScored(match, seat) ? limit : Infinity} />
      </p>
      {card && isPerson(participant) && (
        <DishList
          tiles={card.order}
          menu={menu}
          label={t('board.order')}
          className={seatHeaderCss.order}
        />
      )}
      {isPerson(participant) && !out && (
        <Button
          tone="quiet"
          icon={Flag}
          label={t('seat.giveUp')}
          className={seatHeaderCss.giveUp}
          isDisabled={!cloths[seat].mayFold()}
          onPress={({ at }) => cloths[seat].act({ type: 'giveUp' }, at)}
        />
      )}
    </header>
  );
}

function FoldCount({ cloth, limit }: { cloth: ClothController; limit: number }): ReactNode {
  const { t } = useTranslation();
  const count = useStore(cloth.hand, (hand) => hand.folds);
  return (
    <span data-spent={count >= limit || undefined}>
      {limit === Infinity ? t('seat.folds', { count }) : t('seat.foldsOf', { count, limit })}
    </span>
  );
}

interface VerdictProps {
  readonly table: Table;
  readonly verdict: Verdict;
}

/** What the check found at one seat: when it served, what was missing, and what that cost. */
function VerdictSlip({ table, verdict }: VerdictProps): ReactNode {
  const { t } = useTranslation();
  const { outcome, serveTime, missing } = verdict;
  useSaying(useVerdictInWords(table, verdict));
  const showsMissing = outcome === 'wrong' && missing !== NO_TILES && cardOnShow(table) !== null;
  return (
    <>
      <div className={css.outcome}>
        <h3>{t(`check.outcomes.${outcome}`)}</h3>
        {serveTime !== null && <p>{serveTimeInWords(t, table.match, serveTime)}</p>}
      </div>
      {showsMissing && (
        <div>
          <small>{t('check.missing')}</small>
          <DishList
            tiles={missing}
            menu={table.match.menu}
            label={t('check.missing')}
            className={css.missing}
          />
        </div>
      )}
      <Consequence table={table} verdict={verdict} />
    </>
  );
}

/** In tenths of a second, unless another serve would then look the same. */
function serveTimeInWords(t: TFunction, match: Match, ms: number): string {
  const times = match.players.flatMap((_, seat) => verdictOf(match, seat)?.serveTime ?? []);
  const digits = digitsToTell(ms, times);
  return t('check.serveTime', {
    seconds: ms / 1000,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

function Consequence({
  table: { match },
  verdict: { outcome, starChange },
}: VerdictProps): ReactNode {
  const { t } = useTranslation();
  if (starChange !== 0) {
    return (
      <p className={css.consequence}>
        <strong>
          {t('check.starChange', { change: starChange })} <Star />
        </strong>
        <small>
          {outcome === 'right'
            ? t('check.earned', { count: starChange })
            : t(`check.lost.${outcome}`)}
        </small>
      </p>
    );
  }
  const isSpared = match.phase.name === 'check' && match.phase.check.spared;
  if (outcome === 'right' || isFamily(match.settings) || isSpared) return null;
  return <small className={css.consequence}>{t('check.savedByWrongServe')}</small>;
}

function useVerdictInWords({ participants, match }: Table, verdict: Verdict): string {
  const { t } = useTranslation();
  const dishesInWords = useDishesInWords();
  const { seat, outcome, starChange } = verdict;
  const faults = (['extra', 'missing'] as const)
    .filter((fault) => outcome === 'wrong' && verdict[fault] !== NO_TILES)
    .map((fault) =>
      t(`access.said.${fault}`, { dishes: dishesInWords(verdict[fault], match.menu) }),
    );
  const stars = t(starChange > 0 ? 'access.said.earned' : 'access.said.lost', {
    count: Math.abs(starChange),
  });
  const sentences = [
    t(`access.said.outcomes.${outcome}`),
    ...faults,
    ...(starChange ? [stars] : []),
  ];
  const { name } = nameOf(t, participants, seat);
  return t('access.said.named', { name, words: sentences.join(' ') });
}
