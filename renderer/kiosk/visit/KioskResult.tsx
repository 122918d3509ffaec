import { Delete, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { placeOn, type Records } from '../../../engine/formats/records.ts';
import type { Seat } from '../../../engine/match/match.ts';
import { SERVES_THAT_COUNT, scoresOfPeople } from '../../../engine/match/points.ts';
import type { ResultProps } from '../../activities/match/MatchActivity.tsx';
import { ResultSheet } from '../../activities/match/ResultSheet.tsx';
import { useApp } from '../../app/context.ts';
import { DialogActivity, type DialogProps } from '../../app/dialogs/dialog.tsx';
import type { Participant } from '../../seats/participant.ts';
import { Button } from '../../widgets/Button.tsx';
import dialogCss from '../../widgets/dialogs.module.css';
import { nameOf, Swatch } from '../../widgets/names.tsx';
import { range } from '../../widgets/range.ts';
import { Sheet } from '../../widgets/Sheet.tsx';
import type { KioskProps } from '../kioskData.ts';
import initialsDialogCss from './InitialsDialog.module.css';
import css from './KioskResult.module.css';

/** A seat's score, and the places that it would take on the boards. */
interface Score {
  readonly seat: Seat;
  readonly points: number;
  /** Set once the score is on the boards. */
  readonly initials: string | undefined;
  readonly today: number | null;
  readonly allTime: number | null;
}

interface KioskResultProps extends ResultProps, KioskProps {
  readonly onGoodbye: () => void;
}

/** The result, with each visitor's score and the offer to put it on the boards. */
export function KioskResult(props: KioskResultProps): ReactNode {
  const { activity, table, result, data, onGoodbye } = props;
  const { t } = useTranslation();
  const { stack } = useApp();
  const { participants, seed, settings, log } = table;
  const earned = useMemo(() => scoresOfPeople(seed, settings, log), [seed, settings, log]);
  const [signatures, setSignatures] = useState<Readonly<Record<Seat, string>>>({});
  const scores = scoresOf(earned, useStore(data.boards), signatures);

  const askForInitials = (score: Score): void => {
    const { seat, points } = score;
    const render = ({ close }: DialogProps): ReactNode => (
      <InitialsDialog
        participants={participants}
        score={score}
        onCancel={close}
        onSign={(initials) => {
          close();
          data.enterScore(initials, points);
          setSignatures((signed) => ({ ...signed, [seat]: initials }));
        }}
      />
    );
    stack.open(new DialogActivity(stack, render, null));
  };

  return (
    <ResultSheet activity={activity} table={table} result={result}>
      {scores.length > 0 && (
        <ul className={css.scores}>
          {scores.map((score) => (
            <li key={score.seat} aria-label={nameOf(t, participants, score.seat).name}>
              <p>
                <Swatch hem={participants[score.seat].hem} />
                {t('kiosk.points', { count: score.points })}
              </p>
              {score.initials && <strong>{score.initials}</strong>}
              {maySign(score) && (
                <Button tone="gold" onPress={() => askForInitials(score)}>
                  {t('kiosk.sign')}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {scores.length > 0 && (
        <p className={dialogCss.remark}>{t('kiosk.pointsAbout', { serves: SERVES_THAT_COUNT })}</p>
      )}
      <div className={css.after}>
        <Button
          tone={scores.some(maySign) ? 'plain' : 'gold'}
          icon={RotateCcw}
          onPress={() => activity.rematch()}
        >
          {t(participants.length === 1 ? 'result.again' : 'result.rematch')}
        </Button>
        <Button onPress={() => activity.leave()}>{t('kiosk.change')}</Button>
        <Button tone="quiet" onPress={onGoodbye}>
          {t('kiosk.goodbye')}
        </Button>
      </div>
    </ResultSheet>
  );
}

/** The best first, without seats that earned nothing. */
function scoresOf(
  earned: readonly number[],
  records: Records,
  signatures: Readonly<Record<Seat, string>>,
): Score[] {
  return earned
    .map((points, seat) => ({
      seat,
      points,
      initials: signatures[seat],
      today: placeOn(records.today, points),
      allTime: placeOn(records.allTime, points),
    }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points);
}

function maySign({ initials, today, allTime }: Score): boolean {
  return initials === undefined && (today ?? allTime) !== null;
}

const MOST_INITIALS = 3;

interface InitialsDialogProps {
  readonly participants: readonly Participant[];
  readonly score: Score;
  readonly onSign: (initials: string) => void;
  readonly onCancel: () => void;
}

/** Takes initials from letters on the screen, so that any device can give them. */
function InitialsDialog(props: InitialsDialogProps): ReactNode {
  const { t } = useTranslation();
  const { seat, points, today, allTime } = props.score;
  const [initials, setInitials] = useState<readonly string[]>([]);
  const add = (letter: string): void =>
    setInitials((given) => [...given, letter].slice(0, MOST_INITIALS));

  return (
    <Sheet
      heading={t('kiosk.initials.heading', { name: nameOf(t, props.participants, seat).name })}
      note={t(allTime ? 'kiosk.initials.allTime' : 'kiosk.initials.today', {
        points,
        place: allTime ?? today,
      })}
    >
      <div className={initialsDialogCss.entry}>
        <output aria-label={t('kiosk.initials.label')} className={initialsDialogCss.initials}>
          {range(0, MOST_INITIALS - 1).map((index) => (
            <span key={index} data-next={index === initials.length || undefined}>
              {initials[index]}
            </span>
          ))}
        </output>
        <Button
          tone="quiet"
          icon={Delete}
          label={t('kiosk.initials.erase')}
          onPress={() => setInitials((given) => given.slice(0, -1))}
        />
      </div>
      <div className={initialsDialogCss.letters}>
        {[...t('kiosk.initials.letters')].map((letter, index) => (
          <Button key={letter} isMain={index === 0} onPress={() => add(letter)}>
            {letter}
          </Button>
        ))}
      </div>
      <div className={dialogCss.buttons}>
        <Button tone="quiet" onPress={props.onCancel}>
          {t('menu.back')}
        </Button>
        <Button
          tone="gold"
          isDisabled={initials.length === 0}
          onPress={() => props.onSign(initials.join(''))}
        >
          {t('lobby.done')}
        </Button>
      </div>
    </Sheet>
  );
}
