import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { scratchFolder, tento } from '../support/command.ts';
import { readLog } from '../support/logs.ts';
import { busyTable, serverForTest, storageForTest, visitor } from '../support/rooms.ts';

test('a second server is refused the file, by any path, until the first is killed', async () => {
  const storage = await storageForTest('sqlite');
  const first = await serverForTest(storage);
  const table = await busyTable(first.url);
  const linked = scratchFolder();
  symlinkSync(join(storage.folder, 'rooms.db'), join(linked, 'rooms.db'));
  table.hold();
  for (const folder of [storage.folder, linked])
    expect(tento(`servir --port 0 --lang en --data ${folder}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`another Tento server is using the rooms in ${folder}`),
    });
  table.hold(false);
  await table.playsOn();
  await first.stop('SIGKILL');
  await serverForTest(storage, ['--port', String(first.port)]);
  await table.playsOn();
});

test('a backup is made while tables play, and a server opens it', async () => {
  const [storage, copy] = [await storageForTest('sqlite'), await storageForTest('sqlite')];
  const server = await serverForTest(storage);
  const table = await busyTable(server.url);
  new Database(join(storage.folder, 'rooms.db')).exec(`VACUUM INTO '${join(copy.folder, 'rooms.db')}'`);
  await table.playsOn();
  const saved = await readLog(copy, table.link.code);
  expect((await readLog(storage, table.link.code)).slice(0, saved.length)).toEqual(saved);
  const { view } = await visitor({ ...table.link, base: (await serverForTest(copy)).url });
  expect(view.seats.map(({ name }) => name).toSorted()).toEqual(['Ana', 'Eva', 'Ivo', 'Rui']);
  expect(server.log()).not.toContain('room paused');
});

test('where libsql has no binary, the rest of the app is served', async () => {
  // The variable makes libsql look for its binary where there is none.
  const launcher = ['env', 'LIBSQL_JS_DEV=1', `XDG_DATA_HOME=${scratchFolder()}`, process.execPath];
  const { url, log } = await serverForTest({ flags: [] }, [], launcher);
  expect(await (await fetch(`${url}rooms.json`)).json()).toEqual({ rooms: false });
  expect(log()).toMatch(/not installed for this system. Use --redis. Everything but the rooms works.\n$/);
});
