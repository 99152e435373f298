// What a host does: the check from outside, the key, backups, and all of it behind a real Caddy.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scoreOf } from '../../src/games/sueca/rules/match.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { askServer, createRoom } from '../../src/online/protocol/requests.ts';
import { checkServer } from '../../src/server/check/check.ts';
import { newRoom, USUAL } from '../support/auto-player.ts';
import { startCaddy } from '../support/caddy.ts';
import { converse, scratchFile, scratchFolder, tento, TENTO } from '../support/command.ts';
import { serverForTest, storageForTest, visitor } from '../support/rooms.ts';
import { freePort } from '../support/server.ts';

const BOT = `"${process.execPath}" "${TENTO}" sueca bot --level 1`;

async function problemsAt(url) {
  const problems = [];
  for await (const { problem } of checkServer(url)) problems.push(problem);
  return problems.filter((problem) => problem !== undefined && problem !== 'private-address');
}

async function listen(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** As nginx does until it is told otherwise: it names the server as the host, and passes no Upgrade. */
function naiveProxy(port, keepsHost) {
  return listen((incoming, outgoing) => {
    const { host, upgrade: _upgrade, connection: _connection, ...rest } = incoming.headers;
    const options = {
      port,
      host: '127.0.0.1',
      method: incoming.method,
      path: incoming.url,
      headers: keepsHost ? { host, ...rest } : rest,
    };
    incoming.pipe(
      request(options, (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers))),
    );
  });
}

test('behind Caddy: the check passes, a match is played, and a backup brings it back', async () => {
  const [storage, port] = [await storageForTest('sqlite'), await freePort()];
  const { url, trust } = await startCaddy(port);
  const serve = (...flags) => serverForTest(storage, ['--port', String(port), ...flags]);
  const check = (env = trust) => {
    const { status, json } = tento(`servir --check ${url} --json`, '', env);
    return [status, ...json.slice(1).flatMap(({ problem }) => problem ?? [])];
  };
  expect([check({}), check()]).toEqual([
    [1, 'bad-certificate'],
    [1, 'nothing-behind'],
  ]);
  const careless = await serve();
  expect(check()).toEqual([0, 'untrusted-proxy']);
  await careless.stop();
  const misnamed = await serve('--public-url', 'https://sueca.example');
  expect(check()).toEqual([1, 'other-address']);
  await misnamed.stop();
  const flags = ['--public-url', url, '--trust-proxy'];
  const first = await serve(...flags);
  expect(check()).toEqual([0]);

  const [{ link }] = tento(`sala criar ${url} --players 1 --level 1 --target 1 --json`, '', trust).json;
  const enter = (at) => tento(['sala', 'entrar', at, '--bot', BOT, '--json'], '', trust);
  const played = enter(link).json;
  expect(scoreOf(parseRecord(JSON.stringify(played.at(-1))).value).winner).not.toBeNull();

  const copy = join(scratchFolder(), 'copy.db');
  expect(tento(['servir', ...storage.flags, '--backup', copy, '--json']).json).toEqual([
    { event: 'backup', file: copy, rooms: 1 },
  ]);
  await first.stop('SIGKILL');
  writeFileSync(join(storage.folder, 'rooms.db'), 'the disk was damaged');
  expect(tento(['servir', ...storage.flags, '--restore', copy]).status).toBe(0);
  await serve(...flags);
  expect(enter(played[0].link).json.at(-1)).toEqual(played.at(-1));
});

describe('the check names', () => {
  test('what stands between a visitor and the rooms', async () => {
    const { url, port } = await serverForTest(await storageForTest('sqlite'));
    expect(await problemsAt(url)).toEqual([]);
    expect(await problemsAt(url.replace('http', 'https'))).toEqual(['no-certificate']);
    expect(await problemsAt(await naiveProxy(port, false))).toEqual(['foreign-origin']);
    expect(await problemsAt(await naiveProxy(port, true))).toEqual(['blocked-sockets']);
  });

  test('an address that is not a Tento with rooms', async () => {
    const asFile = (incoming, outgoing) =>
      outgoing.end(incoming.url === '/' ? '' : readFileSync(`dist/web${incoming.url}`));
    expect(await problemsAt(`http://127.0.0.1:${await freePort()}/`)).toEqual(['refused']);
    expect(await problemsAt(await listen((_, outgoing) => outgoing.end('It works!')))).toEqual(['not-tento']);
    expect(await problemsAt(await listen(asFile))).toEqual(['no-rooms']);
    const moved = await listen(({ url }, outgoing) =>
      outgoing.writeHead(308, { Location: `https://sueca.example${url}` }).end(),
    );
    const { ended, line } = converse(`servir --check ${moved} --lang pt-PT`);
    expect([await line(), await line(), await line(), (await ended).status]).toEqual([
      expect.stringMatching(/^! Daqui, é 127.0.0.1/),
      '✓ A ligação abre.',
      '✗ Manda os visitantes para https://sueca.example/. Verifique esse endereço.',
      1,
    ]);
  });

  test('a store that fails, and a trust in no proxy', async () => {
    const storage = await storageForTest('redis');
    const { url } = await serverForTest(storage, ['--trust-proxy']);
    expect(await problemsAt(url)).toEqual(['silent-proxy']);
    await storage.redis.stop('SIGKILL');
    expect(await problemsAt(url)).toEqual(['failing-store']);
  });
});

test('a host lists lobbies, and keeps new rooms to those with the key, while anyone may join them', async () => {
  const lobby = { code: '1111111111111111', pass: '2222222222222222' };
  const flags = [
    '--host-key',
    'sardinhas',
    '--lobby',
    `https://sueca.example/#/clube/${lobby.code}/${lobby.pass}`,
  ];
  const { url } = await serverForTest(await storageForTest('sqlite'), flags);
  expect((await askServer(url)).value).toMatchObject({ needsKey: true, lobbies: [lobby] });
  for (const key of [undefined, '', 'Sardinhas'])
    expect((await createRoom(url, USUAL, key)).problem).toBe('needs-key');
  expect((await visitor((await createRoom(url, USUAL, ' sardinhas\n')).value)).view.phase).toBe('lobby');
  expect(tento(`sala criar ${url} --lang en`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('host’s key'),
  });
  expect(tento(`sala criar ${url}`, '', { TENTO_HOST_KEY: 'sardinhas' }).status).toBe(0);
  expect(tento('servir --port 0', '', { TENTO_HOST_KEY: '' }).status).toBe(2);
  expect(tento(['servir', '--lobby', `${url}#/clube/${lobby.code}/${'a'.repeat(32)}`]).status).toBe(2);
});

test('a restore refuses whatever is no backup, waits for the server to stop, and can be undone', async () => {
  const storage = await storageForTest('sqlite');
  const run = (...args) => tento(['servir', ...storage.flags, '--lang', 'en', '--json', ...args]);
  const [copy, later] = ['copy.db', 'later.db'].map((name) => join(scratchFolder(), name));
  expect(run('--backup', copy).stderr).toContain('there are no rooms');
  const server = await serverForTest(storage);
  await newRoom(server.url);
  expect([run('--backup', copy).status, statSync(copy).mode & 0o777]).toEqual([0, 0o600]);
  expect(run('--backup', copy).stderr).toContain('already exists');
  await newRoom(server.url);
  expect(run('--restore', copy).stderr).toContain('Stop it first');
  await server.stop('SIGKILL');

  const files = readdirSync(storage.folder);
  for (const content of ['', 'Zé;Rui\n'.repeat(999), readFileSync(copy).subarray(0, 6000)])
    expect(run('--restore', scratchFile(content)).stderr).toContain('not a whole backup');
  copyFileSync(copy, later);
  new Database(later).exec('PRAGMA user_version = 99');
  expect(run('--restore', later).stderr).toContain('later Tento');
  expect(readdirSync(storage.folder)).toEqual(files);

  const [{ rooms, setAside }] = run('--restore', copy).json;
  expect([rooms, run('--restore', setAside).json[0].rooms]).toEqual([1, 2]);
  expect(run('--restore', 'test/fixtures/rooms-v1.db').json[0].rooms).toBe(1);
});

test('the installer explains itself, and does nothing on wrong usage', () => {
  const run = (LANG, ...args) =>
    spawnSync('deploy/tento-host', args, { encoding: 'utf8', env: { PATH: process.env.PATH, LANG } });
  expect(run('C.UTF-8', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Uso:') });
  expect(run('en_GB.UTF-8', 'install')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Usage:'),
  });
});
