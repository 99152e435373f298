import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { CONTENT_POLICY } from '../../core/content-policy.ts';

/** False for a request that is none of theirs. */
export type Routes = (request: IncomingMessage, response: ServerResponse) => boolean;

export interface ServerOptions {
  /** The built app. */
  readonly folder: string;
  readonly host: string;
  readonly port: number;
  /** Answers first. Requests wait for it, so that none is told that there are no rooms while they start. */
  readonly routes: Promise<Routes>;
}

const HEADERS = new Map([
  ['Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'none'`],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
]);

/** No request of ours is over a few kilobytes. */
const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 30_000, connectionsCheckingInterval: 5000 };

/** Serves the routes and the app's files, and nothing else. Rejects with the system's error if it cannot listen. */
export async function startServer({ folder, host, port, routes }: ServerOptions): Promise<Server> {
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
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS);
    if ((await routes)(request, response)) return;
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    // No file of ours needs a range, and the library trusts the ones that it is given.
    delete request.headers.range;
    serveFile(request, response);
  }
  const server = createServer(TIMEOUTS, (request, response) => void answer(request, response));
  await once(server.listen(port, host), 'listening');
  return server;
}
