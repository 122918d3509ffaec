import { type PreviewServer, preview } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../../electron/appFiles.ts';
import { BUILT_RENDERER, ROOT } from './paths.ts';

export interface Served {
  readonly url: string;
  readonly server: PreviewServer;
}

/** Serves the built game on loopback, under the desktop's security policy. */
export async function serveGame({ port, open }: { port: number; open: boolean }): Promise<Served> {
  const server = await preview({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    appType: 'mpa',
    build: { outDir: BUILT_RENDERER },
    preview: {
      host: '127.0.0.1',
      port,
      open,
      cors: false,
      headers: { 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
    },
  });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error('The game could not be served on loopback');
  return { url, server };
}
