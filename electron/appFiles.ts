import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { App } from 'electron';

export const APP_SCHEME = 'app';
const APP_HOST = 'crease-cafe';
export const APP_URL = `${APP_SCHEME}://${APP_HOST}/`;

/**
 * A page's own files and nothing else: no inline script, no eval, and no network but the one socket
 * that is named here. Its drawings are inside its script, as `data:` addresses.
 */
export function securityPolicy(socket?: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "font-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    ...(socket ? [`connect-src ${socket}`] : []),
  ].join('; ');
}

export const CONTENT_TYPES: Readonly<Record<string, string | undefined>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/** The absolute path of a file or folder of the build. */
export function builtFile(app: App, relativePath: string): string {
  return path.join(app.getAppPath(), 'dist', relativePath);
}

export function isAppUrl(url: string): boolean {
  return url.startsWith(APP_URL);
}

/** Responds with a file from inside `root`, and with 404 for everything else. */
export async function serveAppFile(root: string, url: string): Promise<Response> {
  const file = fileFor(root, url);
  const contentType = file && CONTENT_TYPES[path.extname(file)];
  const body = file && contentType && (await readFile(file).catch(() => null));
  if (!body || !contentType) return new Response('Not found', { status: 404 });
  return respondWith(body, contentType);
}

export function respondWith(body: Buffer, contentType: string): Response {
  return new Response(new Uint8Array(body), {
    headers: {
      'Content-Type': contentType,
      'Content-Security-Policy': securityPolicy(),
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

/** The path is not decoded: built files have plain names, and an escaped `..` then matches none. */
function fileFor(root: string, url: string): string | null {
  if (!isAppUrl(url)) return null;
  const { pathname } = new URL(url);
  const file = path.join(root, pathname === '/' ? 'index.html' : pathname);
  return file.startsWith(path.join(root, path.sep)) ? file : null;
}
