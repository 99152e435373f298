// A kind of room that the product has never heard of, added to the registry and played through a server.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Line } from '../../src/online/client/line.ts';
import { createRoom } from '../../src/online/protocol/requests.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { openLog } from '../../src/server/log.ts';
import { startRooms } from '../../src/server/service.ts';
import { SqliteStore } from '../../src/server/stores/sqlite.ts';
import { until } from '../support/auto-player.ts';
import { storageForTest } from '../support/rooms.ts';

vi.mock('../../src/server/modules/registry.ts', async (original) => ({
  MODULES: [...(await original()).MODULES, (await import('../support/poll-module.ts')).poll],
}));

async function serve(folder, port = 0) {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const base = `http://127.0.0.1:${server.address().port}/`;
  const store = new SqliteStore(folder, 86_400_000);
  const rooms = await startRooms(server, {
    store,
    log: openLog('silent'),
    pace: 0,
    grace: 1000,
    address: base,
  });
  server.on('request', rooms.routes);
  const stop = () => rooms.stop().then(() => server.close().closeAllConnections());
  return { base, port: server.address().port, stop };
}

async function enter(link) {
  const guest = { view: undefined, refusals: [] };
  const line = new Line({
    link,
    token: newToken(),
    patience: 60_000,
    onBreak: () => (guest.view = undefined),
    onMessage(bytes) {
      const update = JSON.parse(new TextDecoder().decode(bytes));
      if (update.type === 'view') guest.view = update;
      else guest.refusals.push(update.reason);
      return true;
    },
  });
  onTestFinished(() => line.close());
  await until(() => guest.view);
  return Object.assign(guest, { send: (action) => line.send(action) });
}

test('a poll has its roles, more members and watchers than a table, and outlives its server', async () => {
  const { folder } = await storageForTest('sqlite');
  const first = await serve(folder);
  const link = (await createRoom(first.base, { question: 'Where do we play?' })).value;
  const guests = [];
  while (guests.length < 50) guests.push(await enter(link));
  const [members, watcher] = [guests.slice(0, 7), guests.at(-1)];
  for (const [place, member] of members.entries()) {
    member.send({ type: 'join', name: `P${place}` });
    member.send({ type: 'cast', vote: place < 5 ? 'café' : 'club' });
    await until(() => watcher.view.cast === place + 1);
  }
  members[1].send({ type: 'show' });
  watcher.send({ type: 'cast', vote: 'home' });
  watcher.send({ type: 'start' });
  await until(() => members[1].refusals.length === 1 && watcher.refusals.length === 2);
  expect([members[1].refusals, new Set(watcher.refusals)]).toEqual([
    ['not-host'],
    new Set(['malformed', 'not-seated']),
  ]);

  await first.stop();
  await until(() => guests.every(({ view }) => view === undefined));
  onTestFinished((await serve(folder, first.port)).stop);
  await until(() => guests.every(({ view }) => view));
  expect(members[0].view).toMatchObject({ role: 'chair', cast: 7, shown: [] });
  members[0].send({ type: 'show' });
  await until(() => watcher.view.shown.length > 0);
  expect(watcher.view.shown.join()).toBe('café,café,café,café,café,club,club');
});

test('the room imports no game and no module, however indirectly', () => {
  const reached = new Set(
    readdirSync('src/server/room').map(
      (name) => new URL(`../../src/server/room/${name}`, import.meta.url).href,
    ),
  );
  for (const file of reached)
    for (const [, path] of readFileSync(new URL(file), 'utf8').matchAll(/from '(\.[^']+)'/g))
      reached.add(new URL(path, file).href);
  expect([...reached].filter((file) => /\/src\/(games|server\/modules)\//.test(file))).toEqual([]);
});
