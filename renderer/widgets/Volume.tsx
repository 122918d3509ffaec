import { Minus, Plus } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Group } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { FULL_VOLUME } from '../../engine/formats/preferences.ts';
import { Button } from './Button.tsx';
import { useControl } from './control.tsx';
import { range } from './range.ts';
import css from './Volume.module.css';

const BARS = 10;
const LEVELS = range(1, BARS).map((bar) => (bar * FULL_VOLUME) / BARS);

interface VolumeProps {
  /** What it is the volume of. */
  readonly what: string;
  readonly value: number;
  readonly isMuted: boolean;
  readonly onChange: (value: number) => void;
}

/**
 * Rising bars between two buttons. The buttons stay enabled at either end: a pad's selection would
 * otherwise jump away in the middle of a run of presses.
 */
export function Volume({ what, value, isMuted, onChange }: VolumeProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Group aria-label={t('settings.volume', { what })} className={css.volume}>
      <Button
        icon={Minus}
        label={t('settings.quieter', { what })}
        onPress={() => onChange(LEVELS.findLast((level) => level < value) ?? 0)}
      />
      <div className={css.bars} data-muted={isMuted || undefined} aria-hidden>
        {LEVELS.map((level) => (
          <Bar key={level} level={level} isLit={level <= value} onPress={() => onChange(level)} />
        ))}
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
  const { ref } = useControl<HTMLSpanElement>({
    onPress: props.onPress,
    isInstant: true,
    needsPointer: true,
  });
  const style = { '--share': props.level / FULL_VOLUME } as CSSProperties;
  return <span ref={ref} style={style} data-lit={props.isLit || undefined} />;
}
