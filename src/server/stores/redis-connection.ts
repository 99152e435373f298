import { isIP } from 'node:net';
import { Redis } from 'ioredis';

const COMMAND_MS = 3000;
/** A connection that owes an answer for this long is taken for dead. */
const SILENCE_MS = 5000;
const RECONNECT_MS = 500;
/** After a failover, the old primary refuses writes. After a refused SELECT, the library would use database 0. */
const WRONG_PLACE = /READONLY|DB index|SELECT|'select'/;

/** Not yet connected. Its commands fail rather than wait, so that a room can say that it is paused. */
export function redisAt(url: string): Redis {
  const { protocol, hostname } = new URL(url);
  // Node names the server only if told to, and hosted Redis routes by that name. An address is no name.
  const isNamed = protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, ''));
  return new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_MS,
    socketTimeout: SILENCE_MS,
    keepAlive: SILENCE_MS,
    retryStrategy: () => RECONNECT_MS,
    reconnectOnError: ({ message }) => WRONG_PLACE.test(message),
    ...(isNamed && { tls: { servername: hostname } }),
  });
}
