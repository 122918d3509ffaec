import { useComfort } from '../store/comfort.ts';

/** For the materials that look different at high contrast. */
export const CONTRAST_UNIFORMS = {
  isStark: {
    get value(): boolean {
      return useComfort.getState().hasHighContrast;
    },
  },
};
