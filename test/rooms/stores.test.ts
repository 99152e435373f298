import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { formatRecord } from '../../src/games/sueca/formats/record.ts';
import { RedisStore } from '../../src/server/stores/redis.ts';
import { SqliteStore } from '../../src/server/stores/sqlite.ts';
import { replayLog } from '../../src/server/modules/log.ts';
import { until } from '../support/auto-player.ts';
import { tento } from '../support/command.ts';
import { readLog } from '../support/logs.ts';
import { serverForTest, storageForTest, visitor } from '../support/rooms.ts';
import { startRedis, STORES } from '../support/server.ts';

const DAY = 86_400_000;
const FIXTURE = JSON.parse(readFileSync('test/fixtures/room-log-v1.json', 'utf8'));

async function openStore({ folder, redis }, keep = DAY) {
  const store = redis ? await RedisStore.connect(redis.url, keep) : new SqliteStore(folder, keep);
  await store.peers?.takeLease(`http://${store.processId}.test/`, () => {});
  onTestFinished(() => store.close());
  return store;
}

describe.each(STORES)('the %s store', (kind) => {
  test('an append needs the owner’s epoch and the next place, and may be tried twice', async () => {
    const store = await openStore(await storageForTest(kind));
    expect([await store.create('a', 'first'), await store.create('a', 'other')]).toEqual([true, false]);
    expect(await store.claim('b')).toEqual({ outcome: 'missing' });
    const old = { code: 'a', ...(await store.claim('a')) };
    const tries = [
      [1, 'second', true],
      [1, 'second', true],
      [1, 'other', false],
      [3, 'too far', false],
    ];
    for (const [place, entry, isStored] of tries)
      expect(await store.append(old, place, entry)).toBe(isStored);
    const next = { code: 'a', ...(await store.claim('a')) };
    const both = [
      store.append(old, 2, 'stale'),
      store.append(next, 2, 'third'),
      store.append(old, 1, 'second'),
    ];
    expect(await Promise.all(both)).toEqual([false, true, false]);
    expect((await store.claim('a')).entries).toEqual(['first', 'second', 'third']);
  });

  test('a log that is damaged, or from a later version, is refused and left as it is', async () => {
    const storage = await storageForTest(kind);
    const store = await openStore(storage);
    const [later, damaged] = ['2222222222222222', '3333333333333333'];
    await store.create(later, FIXTURE.entries[0].replace('"version":1', '"version":3'));
    await store.create(damaged, FIXTURE.entries[0]);
    await store.append({ code: damaged, epoch: 0 }, 1, '{"type":"card","card":"AS"}');
    await store.close();
    const { url: base } = await serverForTest(storage);
    for (const code of [later, damaged])
      await expect(visitor({ base, code })).rejects.toThrow('unreadable-room');
    expect(await readLog(storage, damaged)).toHaveLength(2);
  });

  test('a room stored by version 1 opens whole, in mid-deal', async () => {
    const storage = await storageForTest(kind);
    if (kind === 'sqlite') {
      copyFileSync('test/fixtures/rooms-v1.db', join(storage.folder, 'rooms.db'));
      new Database(join(storage.folder, 'rooms.db')).exec(`UPDATE rooms SET touched = ${Date.now()}`);
    } else {
      const redis = new Redis(storage.redis.url);
      await redis.rpush(`tento:1:log:${FIXTURE.code}`, ...FIXTURE.entries);
      await redis.hset(`tento:1:room:${FIXTURE.code}`, { epoch: 3, owner: 'dead', roomId: 'gone', since: 0 });
      redis.disconnect();
    }
    const { url: base } = await serverForTest(storage, ['--pace', '10000']);
    const { view, updates } = await visitor({ base, code: FIXTURE.code }, FIXTURE.token);
    expect(view.table.dealt).toEqual(FIXTURE.dealt);
    expect(updates.findLast(({ type }) => type === 'record').record).toBe(FIXTURE.record);
  });
});

test('the fixture holds every kind of entry, and replays to its record', () => {
  expect(new Set(FIXTURE.entries.slice(1).map((entry) => JSON.parse(entry).type)).size).toBe(16);
  expect(formatRecord(replayLog(FIXTURE.entries).content.play.record)).toBe(FIXTURE.record);
});

describe('a room that goes unused expires, and its entries with it', () => {
  async function withRoom(kind) {
    const storage = await storageForTest(kind);
    const store = await openStore(storage);
    await store.create('a', 'first');
    expect(await store.append({ code: 'a', epoch: 0 }, 1, 'second')).toBe(true);
    return { storage, store };
  }

  test('in SQLite', async () => {
    const { storage, store } = await withRoom('sqlite');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DAY });
    onTestFinished(() => vi.useRealTimers());
    expect(await store.claim('a')).toEqual({ outcome: 'missing' });
    await store.close();
    await (await openStore(storage)).claim('a');
    expect(new Database(join(storage.folder, 'rooms.db')).prepare('SELECT * FROM entries').all()).toEqual([]);
  });

  test('in Redis', async () => {
    const { storage, store } = await withRoom('redis');
    const redis = new Redis(storage.redis.url);
    onTestFinished(() => redis.disconnect());
    expect(await redis.pttl('tento:1:log:a')).toBeGreaterThan(DAY / 2);
    // Redis keeps its own time, so the room is handed to a process that keeps rooms for a moment only.
    await (await openStore(storage, 1)).claim('a');
    await expect.poll(() => redis.keys('*:a')).toEqual([]);
    expect(await store.claim('a')).toEqual({ outcome: 'missing' });
  });
});

test('in Redis, a live owner keeps its room until it lets go', async () => {
  const storage = await storageForTest('redis');
  const [one, two] = [await openStore(storage), await openStore(storage)];
  await one.create('a', 'opening');
  const { epoch } = await one.claim('a');
  expect([await two.claim('a'), await two.peers.addressOf(one.processId)]).toEqual([
    { outcome: 'taken', processId: one.processId },
    `http://${one.processId}.test/`,
  ]);
  await one.release({ code: 'a', epoch });
  expect(await two.claim('a')).toMatchObject({ outcome: 'ours', epoch: epoch + 1 });
});

describe('at the start', () => {
  test('a Redis that does not sync each write gets a warning, and one that does gets none', async () => {
    const { folder } = await storageForTest('sqlite');
    const careless = await startRedis(folder, undefined, 'everysec');
    onTestFinished(() => careless.stop('SIGKILL'));
    const careful = await serverForTest(await storageForTest('redis'));
    const warned = await serverForTest({ flags: ['--redis', careless.url] });
    await until(() => warned.log().includes('"appendfsync always"'));
    expect(careful.log()).toBe('');
  });

  test('a Redis that is not there is named, without its password', async () => {
    const { redis } = await storageForTest('redis');
    await redis.stop('SIGKILL');
    const { status, stderr } = tento(
      `servir --port 0 --lang en --redis redis://:hunter2@127.0.0.1:${redis.port}`,
    );
    expect([status, stderr.includes('hunter2')]).toEqual([2, false]);
    expect(stderr).toContain(`cannot use Redis at 127.0.0.1:${redis.port} (connect ECONNREFUSED`);
  });

  test('SQLite’s file is private, and one from a later version is refused', async () => {
    const storage = await storageForTest('sqlite');
    const file = join(storage.folder, 'rooms.db');
    await (await serverForTest(storage)).stop();
    expect(statSync(file).mode & 0o777).toBe(0o600);
    new Database(file).exec('PRAGMA user_version = 2');
    expect(tento(`servir --port 0 --lang en --data ${storage.folder}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('written by a later Tento'),
    });
  });

  test('a Redis laid out by a later version is refused', async () => {
    const storage = await storageForTest('redis');
    const redis = new Redis(storage.redis.url);
    onTestFinished(() => redis.disconnect());
    await openStore(storage);
    expect(await redis.incr('tento:layout')).toBe(2);
    expect(tento(`servir --port 0 --lang en --redis ${storage.redis.url}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('written by a later Tento'),
    });
  });

  test('a --data that cannot be used stops the server, and a usual folder that cannot leaves the rest of the app', async () => {
    expect(tento('servir --port 0 --lang en --data package.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot keep rooms in package.json'),
    });
    const { url, log } = await serverForTest(
      { flags: [] },
      [],
      ['env', 'XDG_DATA_HOME=package.json', process.execPath],
    );
    expect(await (await fetch(`${url}rooms.json`)).json()).toEqual({ rooms: false });
    expect(log()).toContain('Everything but the rooms works.');
  });
});
