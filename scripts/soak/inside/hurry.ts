import { speedUpClock } from '../../bench/page/fastClock.ts';

/** CSS has a clock of its own, which cannot be sped up. Its animations still start and end. */
const AT_ONCE = `*, ::before, ::after {
  animation-duration: 1ms !important;
  animation-delay: 0s !important;
  animation-iteration-count: 1 !important;
  transition: none !important;
}`;

const sheet = new CSSStyleSheet();

/** All script, layout and WebGL drawing still run. Only waiting and painting are spared. */
export function hurry(factor: number): void {
  // From the page's beginning, as in the preload's world.
  speedUpClock(factor, 0);
  sheet.replaceSync(`${AT_ONCE} html { opacity: 0 }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** For a screenshot. */
export async function reveal(): Promise<void> {
  sheet.replaceSync(AT_ONCE);
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}
