import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TileSet } from '../../../engine/cloth/tiles.ts';
import { Dice, luckOf } from '../../../engine/dice.ts';
import { roundOf } from '../../../engine/match/match.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { Cards } from '../../activities/match/board/MatchBoard.tsx';
import { TokensLeft } from '../../activities/match/board/Tokens.tsx';
import { usePrompt } from '../../activities/match/board/words.ts';
import { MatchTable } from '../../activities/match/matchTable.ts';
import { Seats } from '../../activities/match/seat/Seats.tsx';
import type { Activity, TableView } from '../../app/activity.ts';
import { useApp } from '../../app/context.ts';
import type { App } from '../../app/createApp.ts';
import { derive, type Stop, type Store, stopAll } from '../../platform/store.ts';
import { LiveMatch, newMatchLog } from '../../referee/liveMatch.ts';
import { Demonstration } from '../../seats/demoHand.ts';
import { DEMONSTRATION, type Lineup, newParticipant } from '../../seats/participant.ts';
import { ATTRACT_SEATS, layOutAttract } from '../../table/layout/attract.ts';
import { range } from '../../widgets/range.ts';
import { SayContext } from '../../widgets/speech.tsx';
import { Board } from '../../widgets/table/Board.tsx';
import { GloveView } from '../../widgets/table/GloveView.tsx';
import { advanceByItself } from '../autoAdvance.ts';
import { FaultLine } from '../Faults.tsx';
import type { KioskData, KioskProps } from '../kioskData.ts';
import { kioskLineup } from '../modes.ts';
import { Poster, WAITING_POLICY } from './Poster.tsx';

const CHECK_MS = 4000;
const ENDING_MS = 5000;

/** One match of the loop, and the hands that play it. */
interface DemoMatch {
  readonly table: MatchTable;
  readonly demonstrations: readonly Demonstration[];
  readonly stop: Stop;
}

/** Shows one match after another beside the café's poster, while the kiosk waits for visitors. */
export class Attract implements Activity {
  readonly view: Store<TableView>;
  readonly input = WAITING_POLICY;
  readonly Screen = (): ReactNode => (
    <AttractScreen data={this.data} match={useStore(this.match)} />
  );
  private readonly match: StoreApi<DemoMatch>;
  private matchesShown = 0;

  constructor(
    private readonly app: App,
    private readonly data: KioskData,
  ) {
    this.match = createStore(() => this.newMatch());
    // Nobody is playing, so no notice has to wait.
    this.view = derive((get) => ({ ...get(get(this.match).table.view), isInPlay: false }));
  }

  back(): void {}

  pause(): void {}

  dispose(): void {
    this.match.getState().stop();
  }

  private showNextMatch(): void {
    this.match.getState().stop();
    this.match.setState(this.newMatch(), true);
    // A mouse reader that has failed gets another chance.
    this.app.input.mice.start();
  }

  private newMatch(): DemoMatch {
    const { app } = this;
    const seed = app.newSeed();
    const lineup = demoLineup(this.matchesShown++);
    const log = newMatchLog(lineup, seed, { asksWhoCooked: false, isUntimed: false });
    const match = new LiveMatch({
      ...lineup,
      ...log,
      isUntimed: false,
      clock: app.clock,
      onGap: () => {},
    });
    const table = new MatchTable(
      app,
      match,
      derive((get) => layOutAttract(get(app.viewport)).table),
    );
    const orderNow = (): TileSet | undefined => roundOf(match.snapshot().match)?.card.order;
    const demonstrations = table.state
      .getState()
      .cloths.map(
        (cloth, seat) => new Demonstration(cloth, orderNow, new Dice(luckOf(seed, seat + 1)), app),
      );

    const isOver = derive((get) => get(table.state).match.phase.name === 'over');
    const stops = [
      advanceByItself(app, this, table.state, CHECK_MS),
      isOver.subscribe(() => stops.push(app.clock.after(ENDING_MS, () => this.showNextMatch()))),
      ...[table, ...demonstrations].map((part) => () => part.dispose()),
    ];
    return { table, demonstrations, stop: () => stopAll(stops) };
  }
}

/** Other colours each time, so that no picture stands on the screen all day. */
function demoLineup(matchNumber: number): Lineup {
  const participants = range(0, ATTRACT_SEATS - 1).map((seat) =>
    newParticipant(DEMONSTRATION, (matchNumber * ATTRACT_SEATS + seat) % MOST_SEATS),
  );
  return kioskLineup(participants, { mode: 'family', isEven: false, isTricky: false }, 'short');
}

function AttractScreen({ data, match }: KioskProps & { match: DemoMatch }): ReactNode {
  const { poster } = layOutAttract(useStore(useApp().viewport));
  return (
    <>
      <Poster data={data} rect={poster} />
      {/* A screen reader should not have to tell of bots all day. */}
      <SayContext value={sayNothing}>
        <DemoTable match={match} />
      </SayContext>
      <FaultLine data={data} />
    </>
  );
}

function DemoTable({ match }: { match: DemoMatch }): ReactNode {
  const { t } = useTranslation();
  const table = useStore(match.table.state);
  const { layout } = useStore(match.table.view);
  const prompt = usePrompt(table);
  if (table.match.phase.name === 'over') return null;
  return (
    <>
      <Board
        layout={layout.board}
        heading={t('menu.help')}
        isSecondary
        prompt={prompt}
        corner={null}
        counter={<TokensLeft match={table.match} />}
      >
        <Cards table={table} />
      </Board>
      <Seats table={table} layouts={layout.seats} />
      {match.demonstrations.map(
        ({ hand }, seat) =>
          table.mayFold[seat] && (
            <GloveView
              key={table.participants[seat].hem}
              hand={hand}
              hem={table.participants[seat].hem}
              frame={layout.seats[seat].mat}
            />
          ),
      )}
    </>
  );
}

function sayNothing(): void {}
