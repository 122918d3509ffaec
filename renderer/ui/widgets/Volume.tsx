import { Minus, Plus } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Group } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { FULL_VOLUME } from '../../../engine/formats/preferences.ts';
import { type Device, kindOf } from '../../input/device.ts';
import { range } from '../range.ts';
import { Button } from './Button.tsx';
import { Reserved, useControl } from './control.tsx';
import css from './Volume.module.css';

const BARS = 10;
const LEVELS = range(1, BARS).map((bar) => (bar * FULL_VOLUME) / BARS);

interface VolumeProps {
  /** What it is the volume of. */
  readonly what: string;
  readonly value: number;
  readonly isMuted: boolean;
  /** The one device that may work it, or null for all. */
  readonly driver: Device | null;
  readonly onChange: (value: number) => void;
}

/**
 * Rising bars between two buttons. The buttons stay enabled at either end: a pad's selection would
 * otherwise jump away in the middle of a run of presses.
 */
export function Volume({ what, value, isMuted, driver, onChange }: VolumeProps): ReactNode {
  const { t } = useTranslation();
  const mayPressBars = (device: Device): boolean =>
    canPoint(device) && device === (driver ?? device);
  return (
    <Group aria-label={t('settings.volume', { what })} className={css.volume}>
      <Button
        icon={Minus}
        label={t('settings.quieter', { what })}
        onPress={() => onChange(LEVELS.findLast((level) => level < value) ?? 0)}
      />
      <div className={css.bars} data-muted={isMuted || undefined} aria-hidden>
        <Reserved to={mayPressBars}>
          {LEVELS.map((level) => (
            <Bar key={level} level={level} isLit={level <= value} onPress={() => onChange(level)} />
          ))}
        </Reserved>
      </div>
      <Button
        icon={Plus}
        label={t('settings.louder', { what })}
        onPress={() => onChange(LEVELS.find((level) => level > value) ?? FULL_VOLUME)}
      />
      <output>
        {value === 0 ? t('settings.off') : t('settings.percent', { share: value / FULL_VOLUME })}
      </output>
    </Group>
  );
}

function Bar(props: { level: number; isLit: boolean; onPress: () => void }): ReactNode {
  const { ref } = useControl<HTMLSpanElement>({ onPress: props.onPress, isInstant: true });
  const style = { '--share': props.level / FULL_VOLUME } as CSSProperties;
  return <span ref={ref} style={style} data-lit={props.isLit || undefined} />;
}

/** Keys and pads step straight from one button to the other. */
function canPoint(device: Device): boolean {
  return device !== 'keyboard' && kindOf(device) !== 'pad';
}
