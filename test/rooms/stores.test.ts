import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { formatRecord } from '../../src/games/sueca/formats/record.ts';
import { RedisStore } from '../../src/server/stores/redis.ts';
import { SqliteStore } from '../../src/server/stores/sqlite.ts';
import { FOR_EVER } from '../../src/server/stores/store.ts';
import { replayLog } from '../../src/server/modules/log.ts';
import { readLog } from '../support/logs.ts';
import { serverForTest, storageForTest, visitor } from '../support/rooms.ts';
import { STORES } from '../support/server.ts';

const DAY = 86_400_000;
const FIXTURE = JSON.parse(readFileSync('test/fixtures/room-log-v1.json', 'utf8'));

const room = (code, ...lines) => ({ code, lines, client: 1 });

async function openStore({ folder, redis }, keep = DAY) {
  const store = redis ? await RedisStore.connect(redis.url, keep) : new SqliteStore(folder, keep);
  await store.peers?.takeLease(`http://${store.processId}.test/`, () => {});
  onTestFinished(() => store.close());
  return store;
}

describe.each(STORES)('the %s store', (kind) => {
  test('an append needs the owner’s epoch and the next place, and may be tried twice', async () => {
    const store = await openStore(await storageForTest(kind));
    expect([await store.create(room('a', 'first')), await store.create(room('a', 'other'))]).toEqual([
      true,
      false,
    ]);
    expect(await store.claim('b')).toEqual({ outcome: 'missing' });
    const old = { code: 'a', ...(await store.claim('a')) };
    const tries = [
      [1, 'second', true],
      [1, 'second', true],
      [1, 'other', false],
      [3, 'too far', false],
    ];
    for (const [place, entry, isStored] of tries)
      expect(await store.append(old, place, { lines: [entry] })).toBe(isStored);
    const next = { code: 'a', ...(await store.claim('a')) };
    const both = [
      store.append(old, 2, { lines: ['stale'] }),
      store.append(next, 2, { lines: ['third'] }),
      store.append(old, 1, { lines: ['second'] }),
    ];
    expect(await Promise.all(both)).toEqual([false, true, false]);
    expect((await store.claim('a')).lines).toEqual(['first', 'second', 'third']);
  });

  test('files, rooms and letters are stored with their lines, once however often it is tried, or not at all', async () => {
    const store = await openStore(await storageForTest(kind));
    await store.create(room('a', 'first'));
    const [old, a] = [
      { code: 'a', epoch: 0 },
      { code: 'a', ...(await store.claim('a')) },
    ];
    const write = {
      lines: ['second', 'third'],
      files: [['kept', 'Zé ♠'], ['removed', 'x'], ['removed']],
      rooms: [{ ...room('b', 'opening', 'seated'), client: 2 }],
      letters: [
        { to: 'b', text: 'one' },
        { to: 'gone', text: 'lost' },
        { to: 'b', text: 'two' },
      ],
    };
    expect([await store.append(old, 1, write), await store.append(a, 2, write)]).toEqual([false, false]);
    expect([await store.claim('b'), await store.readFiles('a', ['kept'])]).toEqual([
      { outcome: 'missing' },
      [undefined],
    ]);

    expect([await store.append(a, 1, write), await store.append(a, 1, write)]).toEqual([true, true]);
    expect(await store.readFiles('a', ['removed', 'kept'])).toEqual([undefined, 'Zé ♠']);
    const b = { code: 'b', ...(await store.claim('b')) };
    expect(b).toMatchObject({ lines: ['opening', 'seated'], place: 2, client: 2, hasLetters: true });
    const letters = await store.readLetters('b');
    expect(letters.map(([, text]) => text)).toEqual(['one', 'two']);
    const [ignored, answered] = [
      { lines: [], taken: letters[0][0] },
      { lines: ['read'], taken: letters[1][0] },
    ];
    expect([await store.append({ ...b, epoch: 0 }, 2, ignored), await store.readLetters('b')]).toEqual([
      false,
      letters,
    ]);
    expect([await store.append(b, 2, ignored), await store.append(b, 2, ignored)]).toEqual([true, true]);
    expect(await store.readLetters('b')).toEqual([letters[1]]);
    await store.append(b, 2, answered);
    expect(await store.claim('b')).toMatchObject({ place: 3, hasLetters: false });
    expect([await store.claim('gone'), await store.readLetters('gone')]).toEqual([
      { outcome: 'missing' },
      [],
    ]);
  });

  test('a room that is dropped, by another or by itself, leaves nothing and takes no more', async () => {
    const store = await openStore(await storageForTest(kind));
    const [a, b] = [
      { code: 'a', epoch: 0 },
      { code: 'b', epoch: 0 },
    ];
    await Promise.all([store.create(room('a', 'first')), store.create(room('b', 'first'))]);
    await store.append(b, 1, { lines: ['second'], files: [['key', 'text']] });
    expect(await store.append(a, 1, { lines: ['last'], drops: ['b', 'a'] })).toBe(true);
    expect([await store.append(b, 2, { lines: ['third'] }), await store.readFiles('b', ['key'])]).toEqual([
      false,
      [undefined],
    ]);
    expect([await store.claim('a'), await store.claim('b')]).toEqual([
      { outcome: 'missing' },
      { outcome: 'missing' },
    ]);
  });

  test('a condensed log goes on counting its places, so that no late write fits it', async () => {
    const store = await openStore(await storageForTest(kind));
    await store.create(room('a', 'first', 'second', 'third'));
    const [a, short] = [
      { code: 'a', epoch: 0 },
      { lines: ['opening', 'snapshot'], replaces: true },
    ];
    expect(await store.append({ ...a, epoch: 7 }, 3, short)).toBe(false);
    expect([await store.append(a, 3, short), await store.append(a, 3, short)]).toEqual([true, true]);
    expect([
      await store.append(a, 2, { lines: ['third'] }),
      await store.append(a, 5, { lines: ['next'] }),
    ]).toEqual([false, true]);
    expect(await store.append(a, 3, short)).toBe(false);
    expect(await store.claim('a')).toMatchObject({ lines: ['opening', 'snapshot', 'next'], place: 6 });
  });

  test('a log that is damaged, or from a later version, is refused and left as it is', async () => {
    const storage = await storageForTest(kind);
    const store = await openStore(storage);
    const [later, damaged] = ['2222222222222222', '3333333333333333'];
    await store.create(room(later, FIXTURE.entries[0].replace('"version":1', '"version":3')));
    await store.create(room(damaged, FIXTURE.entries[0]));
    await store.append({ code: damaged, epoch: 0 }, 1, { lines: ['{"type":"card","card":"AS"}'] });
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
  async function withRoom(kind, keptDays) {
    const storage = await storageForTest(kind);
    const store = await openStore(storage);
    await store.create(room('a', 'first'));
    const more = { files: [['key', 'text']], letters: [{ to: 'a', text: 'hello' }] };
    expect(await store.append({ code: 'a', epoch: 0 }, 1, { lines: ['second'], ...more, keptDays })).toBe(
      true,
    );
    return { storage, store };
  }

  test('in SQLite', async () => {
    const { storage, store } = await withRoom('sqlite');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DAY });
    onTestFinished(() => vi.useRealTimers());
    expect(await store.claim('a')).toEqual({ outcome: 'missing' });
    await store.close();
    await (await openStore(storage)).claim('a');
    const database = new Database(join(storage.folder, 'rooms.db'));
    for (const table of ['entries', 'files', 'letters'])
      expect(database.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
  });

  test('but not one that is kept for ever, in SQLite', async () => {
    const { storage, store } = await withRoom('sqlite', FOR_EVER);
    await store.close();
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1000 * DAY });
    onTestFinished(() => vi.useRealTimers());
    expect(await (await openStore(storage)).claim('a')).toMatchObject({ lines: ['first', 'second'] });
  });

  test('nor in Redis, until it is given a time', async () => {
    const { storage, store } = await withRoom('redis', FOR_EVER);
    const redis = new Redis(storage.redis.url);
    onTestFinished(() => redis.disconnect());
    const times = () => Promise.all(['log', 'room'].map((key) => redis.pttl(`tento:1:${key}:a`)));
    const a = { code: 'a', ...(await store.claim('a')) };
    await store.append(a, 2, { lines: ['snapshot'], replaces: true });
    expect(await times()).toEqual([-1, -1]);
    await store.append(a, 3, { lines: ['closed'], keptDays: 3 });
    expect(Math.min(...(await times()))).toBeGreaterThan(2 * DAY);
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
  await one.create(room('a', 'opening'));
  const { epoch } = await one.claim('a');
  expect([await two.claim('a'), await two.peers.addressOf(one.processId)]).toEqual([
    { outcome: 'taken', client: 1, processId: one.processId },
    `http://${one.processId}.test/`,
  ]);
  await one.release({ code: 'a', epoch });
  expect(await two.claim('a')).toMatchObject({ outcome: 'ours', epoch: epoch + 1 });
});

test('in Redis, the process that runs a room hears of a letter from another, and of its deletion', async () => {
  const storage = await storageForTest('redis');
  const [one, two] = [await openStore(storage), await openStore(storage)];
  await Promise.all([one.create(room('a', 'opening')), two.create(room('b', 'opening'))]);
  await two.claim('b');
  const heard = () => new Promise((resolve) => two.peers.onNotice((...notice) => resolve(notice)));
  const send = (place, more) =>
    Promise.all([heard(), one.append({ code: 'a', epoch: 0 }, place, { lines: ['sent'], ...more })]);
  expect(await send(1, { letters: [{ to: 'b', text: 'hello' }] })).toEqual([['letter', 'b'], true]);
  expect(await two.readLetters('b')).toEqual([[1, 'hello']]);
  expect(await send(2, { drops: ['b'] })).toEqual([['dropped', 'b'], true]);
});
