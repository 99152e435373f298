// Opens the store that the flags ask for, and says why if it cannot.
import { join } from 'node:path';
import { serveMessages } from '../../../messages/online/serve.ts';
import { causeOf } from '../../../server/log.ts';
import { NewerStoreError, type Store } from '../../../server/stores/store.ts';
import { UsageError } from '../../exit-codes.ts';
import { dataFolder } from '../../io/data-folder.ts';
import type { Session } from '../../session.ts';
import type { Options } from './options.ts';

const DAY_MS = 86_400_000;

function explain(error: unknown, { language }: Session): string {
  return error instanceof NewerStoreError ? serveMessages[language].newerStore : causeOf(error);
}

/** Messages name only the host, since the address may hold a password. */
async function openRedis(session: Session, url: string, keep: number): Promise<Store> {
  const messages = serveMessages[session.language];
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new UsageError(`--redis: ${messages.useUrl('redis://127.0.0.1:6379')}`);
  const { RedisStore } = await import('../../../server/stores/redis.ts');
  const store = await RedisStore.connect(url, keep).catch((error: unknown) => {
    throw new UsageError(messages.noRedis(new URL(url).host, explain(error, session)));
  });
  const isDurable = await store.isDurable();
  if (!isDurable)
    session.printer.warn(isDurable === false ? messages.notDurable : messages.durabilityUnknown);
  return store;
}

/** Undefined if the usual folder cannot be used, since the rest of the app needs no store. */
export async function openStore(session: Session, options: Options): Promise<Store | undefined> {
  const messages = serveMessages[session.language];
  const { data, redis = process.env.TENTO_REDIS || undefined } = options;
  const keep = options.keep * DAY_MS;
  if (redis !== undefined) return openRedis(session, redis, keep);
  const folder = data ?? join(dataFolder(), 'rooms');
  try {
    const { SqliteStore } = await import('../../../server/stores/sqlite.ts');
    return new SqliteStore(folder, keep);
  } catch (error) {
    const problem = messages.cannotKeep(folder, explain(error, session));
    if (data !== undefined) throw new UsageError(problem);
    session.printer.warn(`${problem} ${messages.withoutRooms}`);
    return undefined;
  }
}
