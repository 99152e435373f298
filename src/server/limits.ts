// What one client, room or process may take. docs/rooms.md lists these for users.
import { TokenBucket } from 'limiter';

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export function fullBucket({ burst, perSecond }: Rate): TokenBucket {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = burst;
  return bucket;
}

export const LIMITS = {
  /** Of a request's body, and of a message unless the room's module allows more. */
  bytes: 4096,
  /** By address. A class or a hall behind one router shares these. */
  newRooms: { burst: 60, perSecond: 1 / 60 },
  joins: { burst: 1200, perSecond: 20 },
  /** At one short secret. */
  guesses: { burst: 10, perSecond: 1 / 60 },
  /** By socket. Accepted moves are not counted, so that bots can play at full speed. */
  messages: { burst: 40, perSecond: 10 },
  /** Where a room takes long messages, one counts once more for each of these. */
  bytesAMessage: 65_536,
  /** Beyond twice the room's longest message. */
  unreadBytes: 1_000_000,
  spectators: 32,
  /** Actions that wait for a slow or failing store, beyond one for each guest. */
  waitingActions: 64,
  /** Past this many entries in its log, a room only finishes its match. The longest takes about 2,500. */
  entries: 15_000,
  entriesToFinish: 5000,
  openRooms: 10_000,
} as const;
