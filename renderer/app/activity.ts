import type { ComponentType } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { NO_TILES } from '../../engine/cloth/tiles.ts';
import type { Preferences } from '../../engine/formats/preferences.ts';
import { HOUSE_MENU } from '../../engine/puzzle/decks.ts';
import type { ClothController } from '../input/clothController.ts';
import type { Device } from '../input/device.ts';
import type { InputPolicy } from '../input/policy.ts';
import { derive, type Store } from '../platform/store.ts';
import type { Participant } from '../seats/participant.ts';
import type { MatFrame } from '../table/layout/mat.ts';
import type { TableLayout } from '../table/layout/table.ts';
import type { SceneCloth, SceneView } from '../table/scene/sceneView.ts';
import type { PhoneTable } from './phones/phoneTable.ts';

/** A cloth on the table, and whose it is. */
export interface ClothView extends SceneCloth {
  readonly participant: Participant;
  readonly controller: ClothController;
}

export type ClothLook = Partial<Pick<ClothView, 'menu' | 'marks' | 'isCovered' | 'check'>>;

export interface MatView {
  readonly frame: MatFrame;
  readonly cloth: ClothView | null;
}

/** What lies on the table. The scene, the input and the screens all work from this. */
export interface TableView extends SceneView {
  /** Null where there are no seats. */
  readonly layout: TableLayout | null;
  /** By seat. */
  readonly mats: readonly MatView[];
  /** Somebody may be folding, so a notice that would cover their cloth has to wait. */
  readonly isInPlay?: boolean;
  /** The rules in force have a clock, which they keep even if untimed play is switched on. */
  readonly hasClock?: boolean;
}

export interface SeatedView extends TableView {
  readonly layout: TableLayout;
}

/** One thing that is going on: a menu, a match, a lesson, a dialog. They lie on a stack. */
export interface Activity {
  readonly view: Store<TableView>;
  /** Its text and controls. */
  readonly Screen: ComponentType;
  readonly input: InputPolicy;
  /** Esc, with null, or a pad's Start. */
  back(device: Device | null): void;
  /** Nobody can play on for now. `opener` is the device that asked for it, if any did. */
  pause(opener: Device | null): void;
  /** It has left the stack, and must stop its timers and subscriptions. */
  dispose(): void;

  /** A dialog leaves the screen beneath it in sight. */
  readonly isDialog?: boolean;
  /** Phones can be added here, and stay for as long as the lowest such activity does. */
  readonly phones?: PhoneTable;
  /** Shown over this activity and all above it. */
  readonly Overlay?: ComponentType;
  /** They replace the saved preferences, for this activity and all above it. */
  readonly preferences?: StoreApi<Preferences>;
  /** This root shows them in its own way, so nobody gets the notice that can be dismissed. */
  readonly showsStorageProblems?: boolean;
  /** It has a time-out of its own, so the visit beneath it is not ended for being left alone. */
  readonly suspendsIdleWatch?: boolean;
  /** It has come into sight: newly opened, or uncovered by one that has left. Dialogs don't count. */
  onShown?(): void;
}

/** For a menu that fills the window. */
export const BARE_TABLE: Store<TableView> = derive(() => ({ layout: null, mats: [] }));

/** A cloth with the house dishes and no marks, unless `look` says otherwise. */
export function clothView(
  participant: Participant,
  controller: ClothController,
  look: ClothLook = {},
): ClothView {
  const { hem } = participant;
  const { animation } = controller;
  const plain = { menu: HOUSE_MENU, marks: NO_TILES, isCovered: false };
  return { ...plain, ...look, participant, controller, hem, animation };
}

export function seatedView(layout: TableLayout, cloths: readonly (ClothView | null)[]): SeatedView {
  return {
    layout,
    mats: layout.seats.map(({ mat }, seat) => ({ frame: mat, cloth: cloths[seat] })),
  };
}

export function participantsOf({ mats }: TableView): (Participant | null)[] {
  return mats.map(({ cloth }) => cloth?.participant ?? null);
}
