import { create } from 'zustand';
import type { Extent } from '../layout/geometry.ts';

const measure = (): Extent => ({ width: window.innerWidth, height: window.innerHeight });

export const useViewport = create<Extent>(measure);

window.addEventListener('resize', () => useViewport.setState(measure()));
