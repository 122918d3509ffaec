import type { App } from '../../app/createApp.ts';
import type { Device } from '../../input/device.ts';
import type { PlayedRound } from './ReviewActivity.tsx';

/** Kept apart from the review itself, whose code is loaded when it is first asked for. */
export function openReview(app: App, played: PlayedRound, opener: Device | null): Promise<void> {
  return app.stack.openWhenLoaded(
    import('./ReviewActivity.tsx'),
    ({ ReviewActivity }) => new ReviewActivity(app, played, opener),
  );
}
