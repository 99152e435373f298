// Sets up Colyseus's matchmaker, through which a process reserves a place in a room that another one runs.
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { Logger, setLogger } from '@colyseus/core/Logger';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { causeOf, type Log } from '../log.ts';
import { RedisStore } from '../stores/redis.ts';
import type { Store } from '../stores/store.ts';

/** Nothing reads a listing's count of clients, but a failure to update it would leave a reservation for ever. */
class ForgivingDriver extends RedisDriver {
  override update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
    return super.update(...args).catch(() => false);
  }
}

/** Colyseus writes to the console unless told otherwise. Its first line is enough, and holds nothing of a table. */
function adoptLogging(log: Log): void {
  const note = (...words: unknown[]): void =>
    log.warn({ cause: words.join(' ').split('\n', 1)[0] }, 'colyseus');
  const ignore = (): void => {};
  setLogger(
    Object.assign(new Logger(), { error: note, warn: note, info: ignore, debug: ignore, trace: ignore }),
  );
}

export async function startMatchMaker(store: Store, log: Log): Promise<void> {
  adoptLogging(log);
  // A room opens in the process that claimed its log.
  const here = (): Promise<string> => Promise.resolve(matchMaker.processId);
  if (store instanceof RedisStore) {
    const presence = new RedisPresence(store.patientConnection());
    await matchMaker.setup(presence, new ForgivingDriver(store.patientConnection()), undefined, here);
    // Colyseus leaves many of its writes unawaited, and a Redis that is full or still loading refuses them.
    process.on('unhandledRejection', (error) => {
      if (!(error instanceof Error && error.name === 'ReplyError')) throw error;
      log.error({ cause: causeOf(error) }, 'store failed');
    });
  } else {
    await matchMaker.setup(new LocalPresence(), new LocalDriver(), undefined, here);
  }
  await matchMaker.accept();
}
