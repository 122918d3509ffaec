import { readFileSync } from 'node:fs';
import type { ElementHandle, Locator, Page } from '@playwright/test';
import type { MouseButton } from '../../electron/mice/events.ts';
import type { Point } from '../../renderer/table/layout/geometry.ts';
import { SystemMouse } from '../driver/pointers.ts';
import { dataUrlOf } from './dishPictures.ts';
import type { Film } from './film.ts';

const GLOVE = new URL('../../assets/icons/glove.svg', import.meta.url);
const FINGERTIP: Point = { x: 21, y: 4 };
/** How far a path strays from the straight line, as a share of its length. */
const CURVE = 0.12;
const REACH_MS = 360;
const DRAG_MS = 600;
const PRESS_MS = 80;

/** The system's mouse, moved as a person would, with a picture of it that screenshots can see. */
export class FilmedMouse extends SystemMouse {
  private isDown = false;

  private constructor(
    page: Page,
    private readonly film: Film,
    private readonly picture: ElementHandle<HTMLElement>,
    private position: Point,
  ) {
    super(page);
  }

  static async show(page: Page, film: Film, position: Point): Promise<FilmedMouse> {
    const src = dataUrlOf(readFileSync(GLOVE, 'utf8'));
    const style = `position: fixed; left: ${-FINGERTIP.x}px; top: ${-FINGERTIP.y}px; z-index: 9;
      transform-origin: ${FINGERTIP.x}px ${FINGERTIP.y}px; pointer-events: none`;
    const picture = await page.evaluateHandle(
      (properties) => document.body.appendChild(Object.assign(new Image(), properties)),
      { src, style },
    );
    const mouse = new FilmedMouse(page, film, picture, position);
    await mouse.putAt(position);
    return mouse;
  }

  override async click(control: Locator): Promise<void> {
    await this.film.passUntil(control);
    await super.click(control);
  }

  override async down(button?: MouseButton): Promise<void> {
    await super.down(button);
    await this.showPressed(true);
  }

  override async up(button?: MouseButton): Promise<void> {
    await super.up(button);
    await this.showPressed(false);
  }

  /** In an arc, gathering speed and losing it again. */
  override async moveTo(to: Point, ms = this.isDown ? DRAG_MS : REACH_MS): Promise<void> {
    const from = this.position;
    const [east, south] = [to.x - from.x, to.y - from.y];
    await this.film.pass(ms, (progress) => {
      const along = (1 - Math.cos(Math.PI * progress)) / 2;
      const aside = CURVE * Math.sin(Math.PI * along);
      return this.putAt({
        x: from.x + along * east + aside * south,
        y: from.y + along * south - aside * east,
      });
    });
  }

  private async showPressed(isDown: boolean): Promise<void> {
    this.isDown = isDown;
    await this.draw();
    await this.film.pass(PRESS_MS);
  }

  private async putAt(position: Point): Promise<void> {
    this.position = position;
    await super.moveTo(position);
    await this.draw();
  }

  private async draw(): Promise<void> {
    const { x, y } = this.position;
    const pose = this.isDown ? 'rotate(-22deg) scale(0.88)' : 'rotate(-14deg)';
    await this.picture.evaluate(
      ({ style }, transform) => style.setProperty('transform', transform),
      `translate(${x}px, ${y}px) ${pose}`,
    );
  }
}
