// Reads a room's log straight from its store.
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import type { Storage } from './server.ts';

export async function readLog({ folder, redis }: Storage, code: string): Promise<string[]> {
  if (redis) {
    const client = new Redis(redis.url);
    return client.lrange(`tento:1:log:${code}`, 0, -1).finally(() => client.disconnect());
  }
  const database = new Database(join(folder, 'rooms.db'));
  const query = database.prepare(
    'SELECT body FROM entries JOIN rooms ON id = room WHERE code = ? ORDER BY place',
  );
  const entries = query.raw().all([code]).flat() as string[];
  database.close();
  return entries;
}
