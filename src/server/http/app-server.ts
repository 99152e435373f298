import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import serveStatic from 'serve-static';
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
  const serveFile = serveStatic<ServerResponse>(folder, {
    acceptRanges: false,
    redirect: false,
    // Only files in assets carry their content's hash in their name.
    setHeaders: (response) =>
      response.setHeader(
        'Cache-Control',
        response.req.url?.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS);
    if ((await routes)(request, response)) return;
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    // A pipelined answer is never told that its client has gone, so its file is opened only in its turn.
    if (response.socket === null) await once(response, 'socket');
    serveFile(request, response, (error) => {
      if (response.headersSent) response.destroy();
      else
        response.writeHead(error?.status ?? 404, { 'Cache-Control': 'no-store', 'Content-Length': 0 }).end();
    });
  }
  const server = createServer(TIMEOUTS, (request, response) => void answer(request, response));
  await once(server.listen(port, host), 'listening');
  return server;
}
