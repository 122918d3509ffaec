import { Play, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { CutOffMatch } from '../../../engine/formats/cutOffMatch.ts';
import { replay } from '../../../engine/match/reducer.ts';
import type { App } from '../../app/createApp.ts';
import { NonDismissibleDialog } from '../../app/dialogs/dialog.tsx';
import { Button } from '../../widgets/Button.tsx';
import css from '../../widgets/dialogs.module.css';
import { Sheet } from '../../widgets/Sheet.tsx';
import { Standings } from './ResultSheet.tsx';
import { matchToResume } from './savedMatch.ts';

interface ResumeProps {
  readonly offer: CutOffMatch;
  readonly onResume: () => void;
  readonly onDiscard: () => void;
}

/** Asks whether a match that was cut off is to go on. The dialog closes before either call. */
export function offerToResume(
  { stack, saved }: App,
  offer: CutOffMatch,
  answers: { onResume(): void; onDiscard?(): void },
): void {
  const resume = (): void => {
    stack.leave(dialog);
    answers.onResume();
  };
  const discard = (): void => {
    stack.leave(dialog);
    saved.match.erase();
    answers.onDiscard?.();
  };
  const render = (): ReactNode => (
    <ResumeDialog offer={offer} onResume={resume} onDiscard={discard} />
  );
  const dialog = new NonDismissibleDialog(stack, render, null);
  stack.open(dialog);
}

function ResumeDialog({ offer, onResume, onDiscard }: ResumeProps): ReactNode {
  const { t } = useTranslation();
  const match = useMemo(() => replay(offer.seed, offer.settings, offer.log), [offer]);
  const { participants } = matchToResume(offer, true).lineup;
  const note = match.phase.name === 'check' ? 'cutOff.noteAtEnd' : 'cutOff.note';
  return (
    <Sheet heading={t('cutOff.heading')} note={t(note, { round: match.roundNumber })}>
      <Standings match={match} participants={participants} seats={[...participants.keys()]} />
      <div className={css.buttons}>
        <Button tone="gold" icon={Play} onPress={onResume}>
          {t('cutOff.resume')}
        </Button>
        <Button tone="quiet" icon={Trash2} onPress={onDiscard}>
          {t('cutOff.discard')}
        </Button>
      </div>
    </Sheet>
  );
}
