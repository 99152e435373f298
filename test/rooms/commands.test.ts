import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scoreOf } from '../../src/games/sueca/rules/match.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { RoomClient } from '../../src/online/client/client.ts';
import { formatLink, parseLink } from '../../src/online/protocol/links.ts';
import { newRoom, until } from '../support/auto-player.ts';
import { converse, scratchFile, scratchFolder, tento, TENTO } from '../support/command.ts';
import { autoPlayer, seatVisitors, serverForTest, storageForTest } from '../support/rooms.ts';
import { STORES } from '../support/server.ts';
import { openTerminal } from '../support/terminal.ts';

const BOT = `"${process.execPath}" "${TENTO}" sueca bot --level 1`;
const RECORD = readFileSync('test/fixtures/room-record-v1.json', 'utf8');

const usualServer = async (flags = []) => serverForTest(await storageForTest('sqlite'), flags);

async function eventsUntil(command, isLast, onEvent = () => {}) {
  const events = [];
  do onEvent(events[events.push(await command.event()) - 1]);
  while (!isLast(events.at(-1)));
  return events;
}

test.each(STORES)(
  'on %s, four protocol bots play through a kill, and each ends with the same record',
  async (kind) => {
    const storage = await storageForTest(kind);
    const first = await serverForTest(storage);
    const { stdout } = tento(`sala criar ${first.url} --target 2`);
    expect(stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#\/sala\/\w{16}\n$/);
    const seats = ['Ana', 'Rui', 'Eva', 'Ivo'].map((name) =>
      converse(['sala', 'entrar', stdout, '--name', name, '--bot', BOT, '--json']),
    );
    await eventsUntil(seats[0], ({ event }) => event === 'trick');
    await first.stop('SIGKILL');
    await serverForTest(storage, ['--port', String(first.port)]);

    const outputs = await Promise.all(seats.map((seat) => eventsUntil(seat, ({ format }) => format)));
    const record = JSON.stringify(outputs[0].at(-1));
    for (const [place, events] of outputs.entries()) {
      expect([
        JSON.stringify(events.at(-1)),
        await seats[place].line(),
        (await seats[place].ended).status,
      ]).toEqual([record, undefined, 0]);
      expect(new Set(events.flatMap(({ verdict }) => verdict ?? []))).toEqual(new Set(['fair']));
    }
    expect(scoreOf(parseRecord(record).value).winner).not.toBeNull();
    expect(tento(['sueca', 'verificar', scratchFile(record)]).status).toBe(0);
  },
);

test('a person plays by lines, leaves, and comes back to the same hand by the personal link', async () => {
  const { url } = await usualServer();
  const [{ link }] = tento(`sala criar ${url} --players 1 --rules portugal --target 1 --level 1 --json`).json;
  const first = converse(['sala', 'entrar', link, '--seat', '2', '--json']);
  const before = await eventsUntil(first, ({ event }) => event === 'turn');
  first.send('fim');
  expect((await first.ended).status).toBe(0);
  expect(tento(['sala', 'entrar', link, '--lang', 'en'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('personal link'),
  });

  const file = join(scratchFolder(), 'match.json');
  const second = converse(['sala', 'entrar', before[0].link, '--json', '--save', file]);
  const after = await eventsUntil(
    second,
    ({ format }) => format,
    ({ event, legal }) => event === 'turn' && second.send(legal[0]),
  );
  expect([after[0].seat, after.find(({ event }) => event === 'turn')]).toEqual([2, before.at(-1)]);
  expect([(await second.ended).status, JSON.parse(readFileSync(file, 'utf8'))]).toEqual([0, after.at(-1)]);
  const watched = tento(['sala', 'entrar', link, '--watch', '--json']).json;
  expect(watched.at(-1)).toEqual(after.at(-1));
  const { stdout } = tento(['sala', 'entrar', link, '--watch', '--lang', 'en']);
  expect(stdout).toMatch(/ and .* have won the match\./);
  expect(stdout).not.toMatch(/We |They /);
});

test('on a real terminal, the table shows who is away, and a card taken by the clock moves the screen on', async () => {
  const link = await newRoom((await usualServer()).url, { startAt: 2, clock: 2 });
  const friend = autoPlayer(link, 'Rui');
  await until(() => friend.snapshot.view?.you === 0);
  const terminal = openTerminal(['sala', 'entrar', formatLink(link), '--name', 'Ana', '--lang', 'en']);
  await terminal.waitFor(/Rui[^]*Your turn[^]*\d s left/);
  await terminal.waitFor(/Last trick/);
  friend.client.close();
  await terminal.waitFor(/Rui is away/);
  terminal.type('\u0004');
  expect(await terminal.ended()).toEqual({ status: 0, restored: true });
  expect(terminal.screen()).toContain(`${formatLink(link)}/`);
});

test('by lines, a person hosts, declines, ends the match, and stays for a rematch', async () => {
  const link = await newRoom((await usualServer()).url, { startAt: 0 });
  const ana = converse([
    'sala',
    'entrar',
    formatLink(link),
    '--name',
    'Ana',
    '--json',
    '--stay',
    '--lang',
    'en',
  ]);
  await eventsUntil(ana, ({ event, host }) => event === 'lobby' && host === 0);
  const friend = autoPlayer(link, 'Rui');
  const view = () => friend.snapshot.view;
  const vote = (motion) => friend.client.send({ type: 'vote', motion, agrees: true });
  await until(() => view()?.you === 1);
  for (const line of ['nível 2', ' Seat  3 ', 'COMEÇAR']) ana.send(line);
  await eventsUntil(ana, ({ event }) => event === 'turn');
  expect(view()).toMatchObject({ settings: { level: 2 }, host: 3 });

  vote('end');
  expect((await eventsUntil(ana, ({ event }) => event === 'votes')).at(-1).seats).toEqual([1]);
  ana.send('decline');
  await until(() => view().declined === 3);
  ana.send('end');
  await until(() => view().votes.length === 1);
  vote('end');
  await eventsUntil(ana, ({ format }) => format);
  vote('rematch');
  ana.send('rematch');
  await eventsUntil(ana, ({ event }) => event === 'turn');
  ana.send('fim');
  expect([view().match, await ana.ended]).toEqual([
    2,
    { status: 0, stderr: expect.stringContaining('For ending the match: Rui. Type "end" or "decline".') },
  ]);
});

test('on a real terminal, a person starts the match, and declines and agrees to end it by keys', async () => {
  const link = await newRoom((await usualServer()).url, { startAt: 0 });
  const terminal = openTerminal(['sala', 'entrar', formatLink(link), '--name', 'Ana', '--lang', 'en']);
  await terminal.waitFor(/You are the host/);
  const friend = autoPlayer(link, 'Rui');
  await terminal.waitFor(/Ana · Rui/);
  terminal.type('start\r');
  await terminal.waitFor(/Your turn[^]*Ctrl-E proposes/);
  expect(terminal.screen()).toContain('Amélia');
  friend.client.send({ type: 'vote', motion: 'end', agrees: true });
  await terminal.waitFor(/Deal 1[^]*For ending the match: Rui\. Ctrl-E agrees/);
  terminal.type('\u000e');
  await until(() => friend.snapshot.view.declined === 0);
  terminal.type('\u0005');
  friend.client.send({ type: 'vote', motion: 'end', agrees: true });
  expect(await terminal.ended()).toEqual({ status: 0, restored: true });
  expect(terminal.screen()).toMatch(/The players ended the match[^]*--stay/);
});

test('a bot that keeps failing gives the seat up', async () => {
  const link = formatLink(await newRoom((await usualServer()).url, { startAt: 1 }));
  expect(await converse(['sala', 'entrar', link, '--bot', 'echo nonsense', '--lang', 'en']).ended).toEqual({
    status: 1,
    stderr: expect.stringContaining('failed 3 times in a row'),
  });
});

test('what stops a visit is named', async () => {
  const server = await usualServer();
  const link = await newRoom(server.url, { startAt: 0 });
  await seatVisitors(link, 4);
  const problemOf = async (...args) =>
    Object.values(await converse(['sala', ...args, '--lang', 'en']).ended).join(' ');
  expect(await problemOf('entrar', formatLink(link))).toMatch(/^1 All four seats are taken/);
  expect(await problemOf('entrar', formatLink({ ...link, code: '0'.repeat(16) }))).toMatch(
    /^1 .*no such room/,
  );
  expect(await problemOf('entrar', server.url)).toMatch(/^2 .*Use the whole link/);
  expect(await problemOf('criar', `${server.url}elsewhere/`)).toMatch(/^1 .*Rooms need a server/);
  await server.stop();
  expect(await problemOf('criar', server.url)).toMatch(/^1 .*cannot be reached/);
});

test('a client keeps trying for as long as its patience lasts', async () => {
  vi.useFakeTimers();
  const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('down'));
  onTestFinished(() => (fetch.mockRestore(), vi.useRealTimers()));
  const link = { base: 'http://127.0.0.1/', code: '0'.repeat(16) };
  const client = new RoomClient({ link, token: '0'.repeat(32), patience: 60_000, onChange() {} });
  await vi.advanceTimersByTimeAsync(59_000);
  expect([client.snapshot.ending, fetch.mock.calls.length > 25]).toEqual([undefined, true]);
  await vi.advanceTimersByTimeAsync(4000);
  expect(client.snapshot.ending).toBe('unreachable');
});

test.each([
  'http://192.168.1.2:4120/#/sala/abcdefgh23456789',
  ' <192.168.1.2:4120/#/sala/ABCDEFGH23456789>.',
  '"http://192.168.1.2:4120/index.html?utm=x#/sala/abcdefgh23456789/"',
])('the link %s is understood', (text) => {
  expect(parseLink(text)).toEqual({ base: 'http://192.168.1.2:4120/', code: 'abcdefgh23456789' });
});

describe('sueca verificar', () => {
  const verify = (text, ...flags) =>
    tento(['sueca', 'verificar', scratchFile(text), '--lang', 'en', ...flags]);

  test('says what it shows, and what it cannot', () => {
    const { status, stdout } = verify(RECORD);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^Deal 1: consistent\. Randomness from: Zé\.\n[^]*Abandoned deal: consistent[^]*A file cannot show/,
    );
  });

  test('names the deal that fails, and still checks the others', () => {
    const { status, stderr, json } = verify(
      RECORD.replace(/(?<="deals".*"secret":")\w{8}/, '00000000'),
      '--json',
    );
    expect([status, json.map(({ fault }) => fault)]).toEqual([1, ['commitment', undefined, undefined]]);
    expect(stderr).toContain('Deal 1: the secret and the dealer do not give the commitment.');
  });

  test('does not pass a record without proofs', () => {
    expect(verify(readFileSync('test/fixtures/sueca-record-v1.json'))).toMatchObject({
      status: 1,
      stdout: '',
    });
    expect(verify('{"format":"tento-sueca","version":1,"deals":[]}').status).toBe(1);
  });
});
