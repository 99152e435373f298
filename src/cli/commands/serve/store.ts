// Opens the store that the flags ask for, and says why if it cannot.
import { join } from 'node:path';
import { serveMessages } from '../../../messages/online/serve.ts';
import { causeOf } from '../../../server/log.ts';
import { DAY_MS, StoreRefusal, type Store } from '../../../server/stores/store.ts';
import { UsageError } from '../../exit-codes.ts';
import { dataFolder } from '../../io/data-folder.ts';
import type { Session } from '../../session.ts';
import type { Options } from './options.ts';

/** Messages name only the host, since the address may hold a password. */
async function openRedis({ printer, language }: Session, url: string, keep: number): Promise<Store> {
  const messages = serveMessages[language];
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url) || !/^\/?\d*$/.test(new URL(url).pathname))
    throw new UsageError(`--redis: ${messages.useUrl('redis://127.0.0.1:6379/0')}`);
  const { RedisStore } = await import('../../../server/stores/redis.ts');
  const store = await RedisStore.connect(url, keep).catch((error: unknown) => {
    const { host } = new URL(url);
    throw new UsageError(
      error instanceof StoreRefusal
        ? messages.refusals[error.reason](host)
        : messages.noRedis(host, causeOf(error)),
    );
  });
  const isDurable = await store.isDurable();
  if (!isDurable) printer.warn(isDurable === false ? messages.notDurable : messages.durabilityUnknown);
  return store;
}

export function folderOf({ data }: Options): string {
  return data ?? join(dataFolder(), 'rooms');
}

export function redisOf({ redis }: Options): string | undefined {
  return redis ?? (process.env.TENTO_REDIS || undefined);
}

/** Undefined if the usual folder cannot be used, since the rest of the app needs no store. */
export async function openStore(session: Session, options: Options): Promise<Store | undefined> {
  const messages = serveMessages[session.language];
  const [redis, keep] = [redisOf(options), options.keep * DAY_MS];
  if (redis !== undefined) return openRedis(session, redis, keep);
  const folder = folderOf(options);
  try {
    const { SqliteStore } = await import('../../../server/stores/sqlite.ts');
    return new SqliteStore(folder, keep);
  } catch (error) {
    const problem =
      error instanceof StoreRefusal
        ? messages.refusals[error.reason](folder)
        : messages.cannotKeep(folder, causeOf(error));
    if (options.data !== undefined) throw new UsageError(problem);
    session.printer.warn(`${problem} ${messages.withoutRooms}`);
    return undefined;
  }
}
