import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newRoom, until } from '../support/auto-player.ts';
import { startBalancer } from '../support/balancer.ts';
import { busyClub } from '../support/busy-club.ts';
import { auditTable, BUSY_TABLES } from '../support/busy-tables.ts';
import { ARRANGEMENTS, workThroughKills } from '../support/kills.ts';
import { readLog } from '../support/logs.ts';
import { busyTable, seatVisitors, serverForTest, storageForTest, visitor } from '../support/rooms.ts';
import { startRedis, STORES } from '../support/server.ts';

const health = async ({ url }) => (await fetch(`${url}healthz`)).status;
const arePaused = (players) => players.every(({ snapshot }) => snapshot.view.isPaused);

test.each(Object.keys(ARRANGEMENTS))('%s: three kills lose no card and repeat none', async (arrangement) => {
  const { counts, faults } = await workThroughKills(arrangement, [...BUSY_TABLES, busyClub], 3, 1);
  expect(faults).toEqual([]);
  expect(counts.cards).toBeGreaterThan(40);
  expect(counts['club matches']).toBeGreaterThan(1);
});

describe.each(STORES)('on %s', (kind) => {
  test('a kill in mid-shuffle resumes the same secret, with the randomness that had come', async () => {
    const storage = await storageForTest(kind);
    const first = await serverForTest(storage);
    const link = await newRoom(first.url, { startAt: 2 });
    const [ana, rui] = await seatVisitors(link, 2);
    await until(() => ana.view.table?.shuffle);
    const { commitment } = ana.view.table.shuffle;
    ana.send({ type: 'randomness', serial: 1, value: 'a'.repeat(64) });
    await until(() => ana.view.table.shuffle.awaited.length === 1);
    await first.stop('SIGKILL');

    const { url: base } = await serverForTest(storage);
    const back = [await visitor({ ...link, base }, ana.token), await visitor({ ...link, base }, rui.token)];
    expect(back[1].view.table.shuffle).toMatchObject({ commitment, awaited: [1] });
    for (const seat of back) seat.send({ type: 'vote', motion: 'end', agrees: true });
    await until(() => back[0].view.phase === 'over');
    const { abandoned } = JSON.parse(back[0].updates.findLast(({ type }) => type === 'record').record);
    expect(abandoned.proof).toMatchObject({ commitment, randomness: ['a'.repeat(64), null, null, null] });
  });

  test('a graceful stop sends the clients away, and they play on after the restart', async () => {
    const storage = await storageForTest(kind);
    const first = await serverForTest(storage);
    const table = await busyTable(first.url);
    await first.stop('SIGTERM');
    expect(first.child.exitCode).toBe(0);
    expect(first.log()).toMatch(/"stopping"[^]*"room unloaded"[^]*"stopped"/);
    await serverForTest(storage, ['--port', String(first.port)]);
    await table.playsOn();
    expect((await auditTable(storage, table.link.code, table.players)).faults).toEqual([]);
  });
});

test('an owner that is paused past its lease loses the room, and adds nothing when it wakes', async () => {
  const storage = await storageForTest('redis');
  const [owner, other] = await Promise.all([serverForTest(storage), serverForTest(storage)]);
  const balancer = await startBalancer([owner.port]);
  onTestFinished(() => balancer.close());
  const table = await busyTable(balancer.url);
  owner.child.kill('SIGSTOP');
  balancer.ports = [other.port];
  await table.playsOn();
  expect(other.log()).toMatch(/"epoch":2,.*"room loaded"/);
  owner.child.kill('SIGCONT');
  await until(() => owner.log().includes('room unloaded'));
  balancer.ports = [owner.port, other.port];
  balancer.cut();
  await table.playsOn();
  expect((await auditTable(storage, table.link.code, table.players)).faults).toEqual([]);
});

describe('a store in trouble pauses the room, and nobody hears of a card that it lacks', () => {
  async function expectPause(storage, server, table) {
    await until(() => arePaused(table.players));
    const stored = (await readLog(storage, table.link.code)).filter((entry) =>
      entry.includes('"card"'),
    ).length;
    expect(table.players.map(({ cardsHeard }) => cardsHeard)).toEqual([stored, stored, stored, stored]);
    expect([await health(server), server.log()]).toEqual([503, expect.stringContaining('room paused')]);
  }

  async function expectRecovery(storage, server, table) {
    await table.playsOn();
    expect([await health(server), arePaused(table.players)]).toEqual([200, false]);
    expect((await auditTable(storage, table.link.code, table.players)).faults).toEqual([]);
  }

  test('SQLite is locked', async () => {
    const storage = await storageForTest('sqlite');
    const server = await serverForTest(storage);
    const table = await busyTable(server.url);
    const intruder = new Database(join(storage.folder, 'rooms.db'));
    intruder.exec('PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE');
    await expectPause(storage, server, table);
    await expect(newRoom(server.url)).rejects.toThrow('storage');
    intruder.exec('ROLLBACK');
    await expectRecovery(storage, server, table);
  });

  test('SQLite is full', async () => {
    const storage = await storageForTest('sqlite');
    const full = await serverForTest(
      storage,
      [],
      ['sh', '-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath],
    );
    const table = await busyTable(full.url);
    await until(() => arePaused(table.players));
    await full.stop('SIGKILL');
    expect(full.log()).toContain('room paused');
    await expectRecovery(storage, await serverForTest(storage, ['--port', String(full.port)]), table);
  });

  test('Redis is full', async () => {
    const storage = await storageForTest('redis');
    const server = await serverForTest(storage);
    const table = await busyTable(server.url);
    const redis = new Redis(storage.redis.url);
    onTestFinished(() => redis.disconnect());
    await redis.config('SET', 'maxmemory', '1');
    await expectPause(storage, server, table);
    expect((await visitor(table.link)).view.isPaused).toBe(true);
    await redis.config('SET', 'maxmemory', '0');
    await expectRecovery(storage, server, table);
  });

  test('Redis is killed, and comes back', async () => {
    const storage = await storageForTest('redis');
    const server = await serverForTest(storage);
    const table = await busyTable(server.url);
    await storage.redis.stop('SIGKILL');
    await until(() => arePaused(table.players));
    expect(await health(server)).toBe(503);
    const redis = await startRedis(storage.folder, storage.redis.port);
    onTestFinished(() => redis.stop('SIGKILL'));
    await expectRecovery(storage, server, table);
  });
});
