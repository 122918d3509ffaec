import type { LucideIcon } from 'lucide-react';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, CopyCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Group } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Hours, OpeningHours, Weekday } from '../../../platform/shell.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Toggle, ToggleRow } from '../../../widgets/fields.tsx';
import { useKiosk, useOperator } from '../hooks.ts';
import panel from '../Panel.module.css';
import { hoursLater, nextQuarter } from './calendar.ts';
import css from './pages.module.css';

const USUAL_HOURS: Hours = { opens: '08:00', closes: '22:00' };
const USUAL_WEEK: OpeningHours = {
  monday: USUAL_HOURS,
  tuesday: USUAL_HOURS,
  wednesday: USUAL_HOURS,
  thursday: USUAL_HOURS,
  friday: USUAL_HOURS,
  saturday: USUAL_HOURS,
  sunday: USUAL_HOURS,
};
const WEEKDAYS = Object.keys(USUAL_WEEK) as Weekday[];

export function HoursPage(): ReactNode {
  const { t } = useTranslation();
  const { changeSettings } = useOperator();
  const week = useKiosk().settings.openingHours;
  const isWithinHours = useKiosk().isWithinHours;
  // A switch that is flicked by mistake, and flicked back, loses nothing.
  const [putAway, setPutAway] = useState(USUAL_WEEK);
  const setWeek = (openingHours: OpeningHours | null): void => {
    if (week) setPutAway(week);
    void changeSettings({ openingHours });
  };
  const status = isWithinHours ? 'openNow' : 'closedNow';

  return (
    <>
      <ToggleRow
        label={t('operator.hours.label')}
        note={t(`operator.hours.${week ? status : 'always'}`)}
        isOn={week !== null}
        onChange={(isOn) => setWeek(isOn ? putAway : null)}
      />
      {week &&
        WEEKDAYS.map((day) => (
          <Day
            key={day}
            day={day}
            hours={week[day]}
            whenReopened={putAway[day] ?? USUAL_HOURS}
            onChange={(hours) => setWeek({ ...week, [day]: hours })}
            onCopy={() => setWeek(copiedToOpenDays(week, day))}
          />
        ))}
    </>
  );
}

function copiedToOpenDays(week: OpeningHours, from: Weekday): OpeningHours {
  const days = WEEKDAYS.map((day) => [day, week[day] && week[from]]);
  return Object.fromEntries(days);
}

interface DayProps {
  readonly day: Weekday;
  readonly hours: Hours | null;
  readonly whenReopened: Hours;
  readonly onChange: (hours: Hours | null) => void;
  readonly onCopy: () => void;
}

function Day({ day, hours, whenReopened, onChange, onCopy }: DayProps): ReactNode {
  const { t } = useTranslation();
  const name = t(`operator.hours.days.${day}`);
  const timeOf = (end: keyof Hours, hours: Hours): ReactNode => (
    <Time
      what={t(`operator.hours.${end}`, { day: name })}
      time={hours[end]}
      onChange={(time) => onChange({ ...hours, [end]: time })}
    />
  );
  return (
    <div className={css.day}>
      <Toggle
        label={name}
        showsLabel
        isOn={hours !== null}
        onChange={(isOn) => onChange(isOn ? whenReopened : null)}
      />
      {hours ? (
        <>
          {timeOf('opens', hours)}
          {t('operator.hours.to')}
          {timeOf('closes', hours)}
          <Button icon={CopyCheck} label={t('operator.hours.copy', { day: name })} onPress={onCopy}>
            {t('operator.hours.toAll')}
          </Button>
        </>
      ) : (
        <p className={panel.note}>{t('operator.hours.closed')}</p>
      )}
    </div>
  );
}

function Time(props: { what: string; time: string; onChange: (time: string) => void }): ReactNode {
  const { what, time, onChange } = props;
  const { t } = useTranslation();
  const step = (
    icon: LucideIcon,
    name: `${'hour' | 'quarter'}${'Earlier' | 'Later'}`,
    to: string,
  ): ReactNode => (
    <Button icon={icon} label={t(`operator.hours.${name}`)} onPress={() => onChange(to)} />
  );
  return (
    <Group aria-label={what} className={css.time}>
      {step(ChevronsLeft, 'hourEarlier', hoursLater(time, -1))}
      {step(ChevronLeft, 'quarterEarlier', nextQuarter(time, -1))}
      <output>{time}</output>
      {step(ChevronRight, 'quarterLater', nextQuarter(time, 1))}
      {step(ChevronsRight, 'hourLater', hoursLater(time, 1))}
    </Group>
  );
}
