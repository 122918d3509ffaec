import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LAST_CALL_MS } from '../../../engine/match/match.ts';
import type { Variants } from '../../../engine/match/settings.ts';
import { MOST_SEATS } from '../../../engine/match/settings.ts';
import { untimedVariants } from '../../../engine/match/untimed.ts';
import { DECK_SIZES } from '../../../engine/puzzle/decks.ts';
import { usePreferences } from '../../app/context.ts';
import { ChoiceRow, Stepper, ToggleRow } from '../../widgets/fields.tsx';
import { range } from '../../widgets/range.ts';
import css from './Setup.module.css';
import { USUAL_TIME_LIMIT_SECONDS } from './setups.ts';

const TIME_LIMITS = [10, 15, 20, 30, 45, 60, 90, 120, 180];
const FOLD_LIMITS = {
  fixed: { steps: range(2, 20), usual: 6 },
  overPar: { steps: range(0, 10), usual: 2 },
};
const USUAL_BEGINNER_ROUNDS = 3;
export const USUAL_FAMILY_ROUNDS = 8;

interface VariantsProps {
  readonly variants: Variants;
  readonly isSolo: boolean;
  readonly onChange: (changes: Partial<Variants>) => void;
}

/** Shows the rules as they will be played, which Untimed play may change. */
export function VariantsPanel({ variants: chosen, isSolo, onChange }: VariantsProps): ReactNode {
  const { t } = useTranslation();
  const { isUntimed } = usePreferences();
  const variants = isUntimed ? untimedVariants(chosen, isSolo ? 1 : MOST_SEATS) : chosen;
  const props = { variants, isSolo, onChange };
  return (
    <div className={css.panel}>
      <DeckRows {...props} />
      <FoldLimitRow {...props} />
      <TimeLimitRow {...props} />
      {!isSolo && (
        <ToggleRow
          label={t('setup.lastCall.label')}
          note={
            isUntimed
              ? t('setup.untimed')
              : t('setup.lastCall.note', { seconds: LAST_CALL_MS / 1000 })
          }
          isDisabled={isUntimed}
          isOn={variants.lastCall}
          onChange={(lastCall) => onChange({ lastCall })}
        />
      )}
      <FamilyRow {...props} />
      <ToggleRow
        label={t('setup.freshCards.label')}
        note={t('setup.freshCards.note')}
        isOn={variants.freshCards}
        onChange={(freshCards) => onChange({ freshCards })}
      />
    </div>
  );
}

function DeckRows({ variants: { decks }, onChange }: VariantsProps): ReactNode {
  const { t } = useTranslation();
  const setBeginnerRounds = (rounds: number | null): void =>
    onChange({ decks: { kind: 'beginner', rounds } });
  return (
    <>
      <ChoiceRow
        label={t('setup.decks.label')}
        note={t(`setup.decks.${decks.kind}Note`)}
        options={['standard', 'beginner', 'mixed']}
        nameOf={(kind) => t(`setup.decks.${kind}`)}
        value={decks.kind}
        onChange={(kind) =>
          kind === 'beginner' ? setBeginnerRounds(null) : onChange({ decks: { kind } })
        }
      />
      {decks.kind === 'beginner' && (
        <ChoiceRow
          label={t('setup.beginner.label')}
          options={['match', 'rounds']}
          nameOf={(span) => t(`setup.beginner.${span}`)}
          value={decks.rounds === null ? 'match' : 'rounds'}
          onChange={(span) => setBeginnerRounds(span === 'match' ? null : USUAL_BEGINNER_ROUNDS)}
        >
          {decks.rounds !== null && (
            <Stepper
              what={t('setup.beginner.what')}
              steps={range(1, DECK_SIZES.basic)}
              value={decks.rounds}
              onChange={setBeginnerRounds}
            />
          )}
        </ChoiceRow>
      )}
    </>
  );
}

function FoldLimitRow({ variants: { foldLimit }, isSolo, onChange }: VariantsProps): ReactNode {
  const { isUntimed } = usePreferences();
  const { t } = useTranslation();
  return (
    <ChoiceRow
      label={t('setup.foldLimit.label')}
      note={t('setup.foldLimit.note')}
      options={['off', 'fixed', 'overPar']}
      nameOf={(kind) => t(`setup.foldLimit.${kind}`)}
      value={foldLimit?.kind ?? 'off'}
      disabledOption={isSolo && isUntimed ? 'off' : undefined}
      onChange={(kind) =>
        onChange({ foldLimit: kind === 'off' ? null : { kind, folds: FOLD_LIMITS[kind].usual } })
      }
    >
      {foldLimit && (
        <Stepper
          what={t('setup.foldLimit.what')}
          steps={FOLD_LIMITS[foldLimit.kind].steps}
          value={foldLimit.folds}
          onChange={(folds) => onChange({ foldLimit: { ...foldLimit, folds } })}
        />
      )}
    </ChoiceRow>
  );
}

function TimeLimitRow({
  variants: { timeLimitSeconds, foldLimit },
  isSolo,
  onChange,
}: VariantsProps): ReactNode {
  const { t } = useTranslation();
  const { isUntimed } = usePreferences();
  return (
    <ToggleRow
      label={t('setup.timeLimit.label')}
      note={t(isUntimed ? 'setup.untimed' : 'setup.timeLimit.note')}
      isOn={timeLimitSeconds !== null}
      isDisabled={isUntimed || (isSolo && foldLimit === null)}
      onChange={(isOn) => onChange({ timeLimitSeconds: isOn ? USUAL_TIME_LIMIT_SECONDS : null })}
    >
      {timeLimitSeconds !== null && (
        <Stepper
          what={t('setup.timeLimit.what')}
          steps={TIME_LIMITS}
          value={timeLimitSeconds}
          text={t('setup.seconds', { count: timeLimitSeconds })}
          onChange={(seconds) => onChange({ timeLimitSeconds: seconds })}
        />
      )}
    </ToggleRow>
  );
}

function FamilyRow({ variants: { familyRounds }, onChange }: VariantsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ToggleRow
      label={t('setup.family.label')}
      note={t('setup.family.note')}
      isOn={familyRounds !== null}
      onChange={(isOn) => onChange({ familyRounds: isOn ? USUAL_FAMILY_ROUNDS : null })}
    >
      {familyRounds !== null && (
        <Stepper
          what={t('setup.family.what')}
          steps={range(1, DECK_SIZES.basic + DECK_SIZES.advanced)}
          value={familyRounds}
          text={t('setup.family.rounds', { count: familyRounds })}
          onChange={(rounds) => onChange({ familyRounds: rounds })}
        />
      )}
    </ToggleRow>
  );
}
