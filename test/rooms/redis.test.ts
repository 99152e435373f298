import { once } from 'node:events';
import { createServer } from 'node:tls';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RedisStore } from '../../src/server/stores/redis.ts';
import { newRoom } from '../support/auto-player.ts';
import { startBalancer } from '../support/balancer.ts';
import { tento } from '../support/command.ts';
import { auditTable } from '../support/busy-tables.ts';
import { readLog } from '../support/logs.ts';
import { busyTable, seatVisitors, serverForTest, storageForTest, visitor } from '../support/rooms.ts';

async function redisForTest() {
  const storage = await storageForTest('redis');
  const admin = new Redis(storage.redis.url).on('error', () => {});
  onTestFinished(() => admin.disconnect());
  await admin.config('SET', 'repl-diskless-sync-delay', '0');
  return { ...storage, admin };
}

/** Two servers, which reach Redis through a proxy, as they would through a name that follows the primary. */
async function deploy({ redis }) {
  const proxy = await startBalancer([redis.port]);
  onTestFinished(() => proxy.close());
  const flags = ['--redis', proxy.url.replace('http', 'redis')];
  const servers = [await serverForTest({ flags }), await serverForTest({ flags })];
  return { proxy, servers, table: await busyTable(servers[0].url) };
}

async function expectRecovery(primary, servers, table) {
  await table.playsOn();
  for (const { url } of servers)
    await expect.poll(async () => (await fetch(`${url}healthz`)).status).toBe(200);
  await expect.poll(() => primary.admin.pubsub('CHANNELS', 'p:*')).toHaveLength(2);
  await expect.poll(async () => (await visitor({ ...table.link, base: servers[1].url })).view).toBeDefined();
  await table.playsOn();
  expect((await auditTable(primary, table.link.code, table.players)).faults).toEqual([]);
}

test.each(['demoted', 'killed'])('tables play on after a failover, with the old primary %s', async (fate) => {
  const [old, replica] = [await redisForTest(), await redisForTest()];
  await replica.admin.replicaof('127.0.0.1', old.redis.port);
  const { proxy, servers, table } = await deploy(old);
  await expect.poll(() => old.admin.wait(1, 100)).toBe(1);
  // Redis waits for the replica to catch up, promotes it, and keeps the connections that it has.
  await old.admin.failover();
  await expect.poll(() => old.admin.info('replication')).toMatch(/role:slave[^]*no-failover/);
  await expect.poll(() => table.players.every(({ snapshot }) => snapshot.view.isPaused)).toBe(true);
  proxy.ports = [replica.redis.port];
  if (fate === 'killed') await old.redis.stop('SIGKILL');
  await expectRecovery(replica, servers, table);
});

test('after a failover to a replica that was behind, a room goes on from what the replica has', async () => {
  const [old, replica] = [await redisForTest(), await redisForTest()];
  await replica.admin.replicaof('127.0.0.1', old.redis.port);
  const proxy = await startBalancer([old.redis.port]);
  onTestFinished(() => proxy.close());
  const link = await newRoom(
    (await serverForTest({ flags: ['--redis', proxy.url.replace('http', 'redis')] })).url,
  );
  await seatVisitors(link, 1);
  await expect.poll(() => readLog(replica, link.code)).toEqual(await readLog(old, link.code));
  await replica.admin.replicaof('NO', 'ONE');
  const late = await visitor(link);
  late.send({ type: 'sit', name: 'Late' });
  await expect.poll(() => late.view.you).toBe(1);
  proxy.ports = [replica.redis.port];
  await old.redis.stop('SIGKILL');
  late.send({ type: 'stand' });
  expect(await late.closed).toBe(4001);
  const names = async () => (await visitor(link, late.token)).view.seats.map((seat) => seat?.name);
  await expect.poll(names).toEqual(['P0', undefined, undefined, undefined]);
});

test('tables play on after the connections to Redis are dropped in silence', async () => {
  const storage = await redisForTest();
  const { proxy, servers, table } = await deploy(storage);
  proxy.mute();
  await storage.admin.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
  await expect.poll(() => table.players.every(({ snapshot }) => snapshot.view.isPaused)).toBe(true);
  await expectRecovery(storage, servers, table);
});

describe('at the start', () => {
  const refusalOf = (url) => {
    const { status, stderr } = tento(`servir --port 0 --lang en --redis ${url}`);
    expect(status).toBe(2);
    return stderr;
  };

  test('a database that Redis lacks is refused, and one that it has is used', async () => {
    const storage = await redisForTest();
    expect(refusalOf(`${storage.redis.url}/99`)).toContain('DB index is out of range');
    expect(refusalOf(`${storage.redis.url}/rooms`)).toContain('--redis: Use an address');
    const url = `${storage.redis.url}/3`;
    const { code } = await newRoom((await serverForTest({ flags: ['--redis', url] })).url);
    expect([await storage.admin.dbsize(), (await readLog({ redis: { url } }, code)).length]).toEqual([0, 1]);
  });

  test('a user without channels is told which rights to get, and those are enough', async () => {
    const { admin, redis } = await redisForTest();
    const url = redis.url.replace('//', '//club:secret@');
    await admin.call(
      'ACL',
      'SETUSER',
      'club',
      'on',
      '>secret',
      '~tento:*',
      '+@all',
      '-@pubsub',
      'resetchannels',
    );
    const rights = /Give it "(.*)"/.exec(refusalOf(url))[1].split(' ');
    await admin.call('ACL', 'SETUSER', 'club', '+@pubsub');
    expect(refusalOf(url)).toContain('may not use channels');
    await admin.call('ACL', 'SETUSER', 'club', '-@pubsub', ...rights);
    await busyTable((await serverForTest({ flags: ['--redis', url] })).url);
  });

  test('a replica is refused', async () => {
    const [primary, replica] = [await redisForTest(), await redisForTest()];
    await replica.admin.replicaof('127.0.0.1', primary.redis.port);
    expect(refusalOf(replica.redis.url)).toContain('READONLY');
  });

  test('rediss:// names the server in its handshake', async () => {
    const names = [];
    const server = createServer({
      SNICallback: (name, done) => (names.push(name), done(new Error('enough'))),
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, 'localhost'), 'listening');
    const { port } = server.address();
    await expect(RedisStore.connect(`rediss://localhost:${port}`, 1000)).rejects.toThrow();
    expect(names).toEqual(['localhost']);
  });
});
