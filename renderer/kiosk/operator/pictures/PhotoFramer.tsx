import {
  ArrowBigDown,
  ArrowBigLeft,
  ArrowBigRight,
  ArrowBigUp,
  RotateCcw,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { type CSSProperties, type ReactNode, use, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { HOUSE_MENU } from '../../../../engine/puzzle/decks.ts';
import { isolated } from '../../../app/language.ts';
import type { OwnMenu } from '../../../art/dishes.ts';
import type { Photo, PhotoFraming } from '../../../platform/shell.ts';
import type { Point } from '../../../table/layout/geometry.ts';
import { DISH } from '../../../table/layout/mat.ts';
import { Button } from '../../../widgets/Button.tsx';
import { useControl } from '../../../widgets/control.tsx';
import { SayContext } from '../../../widgets/speech.tsx';
import { useOperator } from '../hooks.ts';
import panel from '../Panel.module.css';
import { Panel } from '../Panel.tsx';
import css from './framer.module.css';
import { isSameFraming, moved, placeOf, rounded, zoomed } from './photoMoves.ts';

/** In sides of the tile. */
const STEP = 0.05;
const ARROWS = [
  { way: 'left', icon: ArrowBigLeft, by: { x: -STEP, y: 0 } },
  { way: 'up', icon: ArrowBigUp, by: { x: 0, y: -STEP } },
  { way: 'down', icon: ArrowBigDown, by: { x: 0, y: STEP } },
  { way: 'right', icon: ArrowBigRight, by: { x: STEP, y: 0 } },
] as const;

interface FramerProps {
  readonly dishes: OwnMenu;
  /** Which of the dishes the photo is of. */
  readonly index: number;
  readonly photo: Photo;
  /** With the address of the dish's new picture. */
  readonly onDone: (url: string) => void;
  readonly onCancel: () => void;
}

/** Moves and zooms a dish's photo within its tile. */
export function PhotoFramer({ dishes, index, photo, onDone, onCancel }: FramerProps): ReactNode {
  const { t } = useTranslation();
  const { attempt, data } = useOperator();
  const [framing, setFraming] = useState(photo.framing ?? photo.automatic);
  const [isBusy, setIsBusy] = useState(false);
  const isAutomatic = isSameFraming(framing, photo.automatic);
  const finish = async (): Promise<void> => {
    const chosen = isAutomatic ? null : rounded(framing);
    setIsBusy(true);
    await attempt(() => data.shell.call('framePhoto', dishes[index].url, chosen).then(onDone));
    setIsBusy(false);
  };

  const buttons = (
    <>
      <Button
        icon={RotateCcw}
        className={panel.apart}
        isDisabled={isAutomatic}
        onPress={() => setFraming(photo.automatic)}
      >
        {t('operator.framer.reset')}
      </Button>
      <Button isDisabled={isBusy} onPress={onCancel}>
        {t('operator.cancel')}
      </Button>
      <Button tone="gold" isDisabled={isBusy} onPress={finish}>
        {t('settings.done')}
      </Button>
    </>
  );
  return (
    <Panel
      heading={t('operator.dishes.frame')}
      note={t('operator.framer.note')}
      onBack={isBusy ? undefined : onCancel}
      buttons={buttons}
    >
      <div className={css.framer}>
        <Stage
          name={dishes[index].name}
          photo={photo}
          framing={framing}
          onMove={(by) => setFraming((now) => moved(photo, now, by))}
          onZoom={(way) => setFraming((now) => zoomed(photo, now, way))}
        />
        <ClothPreview dishes={dishes} index={index}>
          <LiveTile photo={photo} framing={framing} />
        </ClothPreview>
        <FramingButtons photo={photo} framing={framing} onChange={setFraming} />
        <p className={panel.note}>{t('operator.framer.preview')}</p>
      </div>
    </Panel>
  );
}

interface FramedProps {
  readonly photo: Photo;
  readonly framing: PhotoFraming;
}

interface StageProps extends FramedProps {
  readonly name: string;
  readonly onMove: (by: Point) => void;
  readonly onZoom: (way: number) => void;
}

/** The tile, large, with what it leaves out dimmed around it. */
function Stage({ name, photo, framing, onMove, onZoom }: StageProps): ReactNode {
  const { i18n } = useTranslation();
  const tile = useRef<HTMLDivElement>(null);
  const { ref } = useControl<HTMLDivElement>({
    needsPointer: true,
    onPress: () => {},
    onDrag: ({ x, y }) => {
      const side = tile.current?.offsetWidth;
      if (side) onMove({ x: x / side, y: y / side });
    },
    onWheel: (notches) => onZoom(-notches),
  });
  return (
    <div ref={ref} role="img" aria-label={isolated(name, i18n.dir())} className={css.stage}>
      <div ref={tile}>
        <PlacedPhoto photo={photo} framing={framing} />
        <LiveTile photo={photo} framing={framing} />
      </div>
    </div>
  );
}

function ClothPreview(props: { dishes: OwnMenu; index: number; children: ReactNode }): ReactNode {
  return (
    <div className={css.cloth} style={{ '--dish': DISH } as CSSProperties} dir="ltr">
      {props.dishes.map(({ url }, index) => (
        <div key={HOUSE_MENU[index]}>
          {index === props.index ? props.children : <img src={url} alt="" />}
        </div>
      ))}
    </div>
  );
}

/** What the shell will cut, drawn by the page so that it keeps up with a drag. */
function LiveTile({ photo, framing }: FramedProps): ReactNode {
  return (
    <div className={css.tile} style={{ background: photo.ground }}>
      <PlacedPhoto photo={photo} framing={framing} />
    </div>
  );
}

function PlacedPhoto({ photo, framing }: FramedProps): ReactNode {
  const { x, y, width, height } = placeOf(photo, framing);
  const percent = (share: number): string => `${100 * share}%`;
  const place = {
    left: percent(x),
    top: percent(y),
    width: percent(width),
    height: percent(height),
  };
  return <img src={photo.url} alt="" className={css.photo} style={place} />;
}

function FramingButtons(props: FramedProps & { onChange: (to: PhotoFraming) => void }): ReactNode {
  const { photo, framing, onChange } = props;
  const { t } = useTranslation();
  const say = use(SayContext);
  const leadingTo = (next: PhotoFraming): { className?: string; onPress: () => void } => ({
    // Disabled, it would pass a pad on to Done, which one press too many would then press.
    className: isSameFraming(next, framing) ? css.spent : undefined,
    onPress: () => {
      onChange(next);
      say(t('operator.framer.said', { x: Math.round(next.x), y: Math.round(next.y) }));
    },
  });
  // The photo is never mirrored, so neither are its arrows.
  return (
    <div className={css.buttons} dir="ltr">
      {ARROWS.map(({ way, icon, by }) => (
        <Button
          key={way}
          icon={icon}
          label={t(`operator.framer.${way}`)}
          {...leadingTo(moved(photo, framing, by))}
        />
      ))}
      <Button
        icon={ZoomOut}
        label={t('operator.framer.zoomOut')}
        {...leadingTo(zoomed(photo, framing, -1))}
      />
      <output>{t('operator.framer.zoom', { share: framing.zoom / 100 })}</output>
      <Button
        icon={ZoomIn}
        label={t('operator.framer.zoomIn')}
        {...leadingTo(zoomed(photo, framing, 1))}
      />
    </div>
  );
}
