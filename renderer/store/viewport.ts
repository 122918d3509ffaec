import { create } from 'zustand';
import type { Extent } from '../layout/geometry.ts';
import type { Viewport } from '../layout/table.ts';

const measure = (): Extent => ({ width: window.innerWidth, height: window.innerHeight });

export const useViewport = create<Required<Viewport>>(() => ({ ...measure(), textScale: 1 }));

window.addEventListener('resize', () => useViewport.setState(measure()));
