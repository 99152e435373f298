// What the server says of its store as it starts.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../support/auto-player.ts';
import { tento } from '../support/command.ts';
import { serverForTest, storageForTest } from '../support/rooms.ts';
import { startRedis } from '../support/server.ts';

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
  new Database(file).exec('PRAGMA user_version = 3');
  expect(tento(`servir --port 0 --lang en --data ${storage.folder}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('written by a later Tento'),
  });
});

test('a Redis laid out by a later version is refused', async () => {
  const storage = await storageForTest('redis');
  const redis = new Redis(storage.redis.url);
  onTestFinished(() => redis.disconnect());
  await (await serverForTest(storage)).stop();
  expect(await redis.incr('tento:layout')).toBe(3);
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
