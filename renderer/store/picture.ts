import { create } from 'zustand';
import type { Quality } from '../../engine/formats/quality.ts';

export interface PictureState {
  /** The best quality at which frames have kept up. */
  readonly measuredQuality: Quality;
  /** The WebGL context is gone, for now. */
  readonly isLost: boolean;
}

export const usePicture = create<PictureState>(() => ({ measuredQuality: 'low', isLost: false }));
