import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Extent, Point } from '../../renderer/table/layout/geometry.ts';
import { poll, TIMEOUT_MS } from '../driver/page.ts';

/** The key under which WebDriver names an element. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };

/** The system's WebKit, worked through the few WebDriver commands that one round needs. */
export class WebKit {
  version = '';
  private session = '';

  private constructor(
    private readonly driver: ChildProcess,
    private readonly url: string,
  ) {}

  static async start(): Promise<WebKit> {
    const port = await freePort();
    const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
      stdio: 'ignore',
    });
    const webKit = new WebKit(driver, `http://127.0.0.1:${port}`);
    try {
      await poll(() =>
        fetch(`${webKit.url}/status`).then(
          ({ ok }) => ok,
          () => false,
        ),
      ).toBe(true);
      const { sessionId, capabilities } = await webKit.command<{
        sessionId: string;
        capabilities: { browserVersion: string };
      }>('POST', '/session', {
        capabilities: { alwaysMatch: { timeouts: { implicit: TIMEOUT_MS } } },
      });
      webKit.session = `/session/${sessionId}`;
      webKit.version = `WebKitGTK ${capabilities.browserVersion}`;
      return webKit;
    } catch (error) {
      driver.kill();
      throw error;
    }
  }

  async open(url: string, size: Extent): Promise<void> {
    await this.command('POST', '/window/rect', size);
    await this.command('POST', '/url', { url });
  }

  /** Waits for it. */
  find(xpath: string): Promise<Record<typeof ELEMENT, string>> {
    return this.command('POST', '/element', { using: 'xpath', value: xpath });
  }

  async click(xpath: string): Promise<void> {
    const origin = await this.find(xpath);
    await this.point([{ type: 'pointerMove', origin, x: 0, y: 0 }, DOWN, UP]);
  }

  press(name: string): Promise<void> {
    return this.click(`//button[not(@disabled)][.="${name}"]`);
  }

  drag(from: Point, to: Point): Promise<void> {
    const moveTo = ({ x, y }: Point): object => ({
      type: 'pointerMove',
      x: Math.round(x),
      y: Math.round(y),
    });
    return this.point([moveTo(from), DOWN, moveTo(to), UP]);
  }

  async type(text: string): Promise<void> {
    const actions = [...text].flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    await this.command('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  run<Result>(script: string): Promise<Result> {
    return this.command('POST', '/execute/sync', { script, args: [] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.command<string>('GET', '/screenshot'), 'base64');
  }

  async stop(): Promise<void> {
    await this.command('DELETE', '').finally(() => this.driver.kill());
  }

  private async point(actions: object[]): Promise<void> {
    await this.command('POST', '/actions', {
      actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
    });
  }

  private async command<Result>(method: string, path: string, body?: object): Promise<Result> {
    const response = await fetch(this.url + this.session + path, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
