import type { RefCallback } from 'react';
import { type Control, registerControl } from '../../input/controls.ts';

/** A ref that lets seat pointers press the element. Keys and screen readers go through React Aria. */
export function controlRef<T extends Element>(control: Control): RefCallback<T> {
  return (element) => {
    if (element) registerControl(element, control);
  };
}
