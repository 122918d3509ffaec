import { Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { PAD_ACTIONS } from '../../../engine/formats/pads.ts';
import type { Device } from '../../input/device.ts';
import { kindOf } from '../../input/device.ts';
import type { Store } from '../../platform/store.ts';
import { isPerson, seatOf } from '../../seats/participant.ts';
import { ownName, Swatch } from '../../widgets/names.tsx';
import { placedAt, seatStyle } from '../../widgets/styles.ts';
import type { TableView } from '../activity.ts';
import { participantsOf } from '../activity.ts';
import { useApp, useDevices } from '../context.ts';
import css from './DeviceNotices.module.css';
import type { PadQuestion } from './padLayouts.ts';
import { mayEndEarly } from './padLayouts.ts';

/** Says whose a menu is, where others are at the table. It shakes when one of them presses. */
export function DriverNotice({ driver }: { driver: Store<Device | null> }): ReactNode {
  const { t } = useTranslation();
  const { stack } = useApp();
  const device = useStore(driver);
  const refusedPresses = useDevices((devices) => devices.refusedPresses);
  const [refusedBefore] = useState(refusedPresses);
  const seated = stack.all.findLast(({ input }) => input.seating)?.view.getState();
  const people = (seated ? participantsOf(seated) : [])
    .filter((one) => one !== null)
    .filter(isPerson);
  const wasRefused = refusedPresses > refusedBefore;
  if (!device || (people.length < 2 && !wasRefused)) return null;

  const owner = people[seatOf(people, device) ?? -1];
  const name = owner ? ownName(t, owner) : t(`devices.${kindOf(device)}`);
  return createPortal(
    <div className={css.driver} data-react-aria-top-layer>
      <p key={refusedPresses} role="note" className={wasRefused ? css.refusal : css.words}>
        {owner && <Swatch hem={owner.hem} />}
        {t('pause.by', { name })}
      </p>
    </div>,
    document.body,
  );
}

/** Asks for the buttons of each unknown pad: on its seat, or else at the foot of the screen. */
export function PadQuestions(): ReactNode {
  const { view, input } = useApp();
  const questions = useStore(input.buttons.padLayouts.questions);
  return questions.map((question) => (
    <PlacedQuestion key={question.device} question={question} view={view} />
  ));
}

function PlacedQuestion({
  question,
  view,
}: {
  question: PadQuestion;
  view: Store<TableView>;
}): ReactNode {
  const table = useStore(view);
  const seat = seatOf(participantsOf(table), question.device);
  const layout = seat === null ? undefined : table.layout?.seats[seat];
  return createPortal(
    <div className={css.layer} style={layout && seatStyle(layout, 0)} data-react-aria-top-layer>
      <div className={layout ? css.onMat : css.atFoot} style={layout && placedAt(layout.mat.rect)}>
        <Question question={question} />
      </div>
    </div>,
    document.body,
  );
}

function Question({ question }: { question: PadQuestion }): ReactNode {
  const { t } = useTranslation();
  const done = question.buttons.length;
  const action = PAD_ACTIONS[done];
  return (
    <div role="alert" className={css.question}>
      <p>
        <Gamepad2 size="1.3em" aria-hidden />
        <span dir="ltr">
          {done + 1}/{PAD_ACTIONS.length}
        </span>
        {t('pad.ask')}
      </p>
      <strong>{t(`pad.actions.${action}`)}</strong>
      <p>{t('pad.usual', { button: t(`pad.buttons.${action}`) })}</p>
      {mayEndEarly(question) && <small>{t('pad.noMore')}</small>}
    </div>
  );
}
