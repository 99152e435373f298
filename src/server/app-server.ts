import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { CONTENT_POLICY } from '../core/content-policy.ts';

export interface ServerOptions {
  /** The built app. */
  readonly folder: string;
  readonly host: string;
  readonly port: number;
}

const HEADERS = new Map([
  ['Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'none'`],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
]);

/** Serves the app's files, and nothing else. Rejects with the system's error if it cannot listen. */
export async function startServer({ folder, host, port }: ServerOptions): Promise<Server> {
  const serveFile = sirv(folder, {
    // Looks at the disk on each request, so that a rebuild under a running server is served whole.
    dev: true,
    etag: true,
    // Only files in assets carry their content's hash in their name.
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  const server = createServer((request, response) => {
    response.setHeaders(HEADERS);
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    // No file of ours needs a range, and the library trusts the ones that it is given.
    delete request.headers.range;
    serveFile(request, response);
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
