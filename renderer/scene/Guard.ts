import { Component, type ReactNode } from 'react';
import { health } from '../platform/health.ts';

/** Reports the scene's start, and its end by an error. Its root takes no options that would. */
export class Guard extends Component<{ children: ReactNode }, { isBroken: boolean }> {
  override state = { isBroken: false };

  static getDerivedStateFromError(): { isBroken: boolean } {
    return { isBroken: true };
  }

  override componentDidMount(): void {
    requestAnimationFrame(() => health.noteStarted());
  }

  override componentDidCatch(): void {
    health.noteBroken();
  }

  override render(): ReactNode {
    return this.state.isBroken ? null : this.props.children;
  }
}
