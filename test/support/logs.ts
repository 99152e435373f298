// Reads a room's log straight from its store.
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import type { Storage } from './server.ts';

type Room = { last: number | null };
type Entry = { id: number; previous: number | null; body: string };

export async function readLog({ folder, redis }: Storage, code: string): Promise<string[]> {
  if (redis) {
    const client = new Redis(redis.url);
    return client.lrange(`tento:1:log:${code}`, 0, -1).finally(() => client.disconnect());
  }
  const database = new Database(join(folder, 'rooms.db'));
  const [{ last } = { last: null }] = database
    .prepare('SELECT last FROM rooms WHERE code = ?')
    .all([code]) as Room[];
  const rows = database.prepare('SELECT * FROM entries ORDER BY id DESC').all() as Entry[];
  database.close();
  const entries: string[] = [];
  let wanted = last;
  for (const { id, previous, body } of rows) {
    if (id !== wanted) continue;
    entries.unshift(body);
    wanted = previous;
  }
  return entries;
}
