// `tento clube`, against real servers.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { keepKey, withKey } from '../../src/cli/commands/club/key-file.ts';
import { parseFile } from '../../src/core/versioned.ts';
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { scoreOf } from '../../src/games/sueca/rules/match.ts';
import { CLUB_FILE } from '../../src/online/club/export.ts';
import { formatClubLink, parseClubLink } from '../../src/online/club/links.ts';
import { newCode, newToken } from '../../src/online/protocol/secrets.ts';
import { until } from '../support/auto-player.ts';
import { joinClub, newClub, padMatch, TERMS } from '../support/club-clients.ts';
import { converse, scratchFile, scratchFolder, tento, TENTO } from '../support/command.ts';
import { autoPlayer, serverForTest, storageForTest } from '../support/rooms.ts';
import { STORES } from '../support/server.ts';

const BOT = ['--bot', `"${process.execPath}" "${TENTO}" sueca bot --level 1`];
const NAMES = ['Ana', 'Rui', 'Eva', 'Zacarias'];

async function eventsUntil(command, isLast, onEvent = () => {}) {
  const events = [];
  do onEvent(events[events.push(await command.event()) - 1]);
  while (!isLast(events.at(-1)));
  return events;
}

async function clubForTest(names = [], terms = TERMS) {
  const club = await newClub((await serverForTest(await storageForTest('sqlite'))).url, terms);
  const members = await joinClub(club, names);
  onTestFinished(() => members.forEach((member) => member.close()));
  return { club, members, link: formatClubLink({ ...club, key: undefined }) };
}

test.each(STORES)(
  'on %s, four play through a kill, count once, and one leaves without trace',
  async (kind) => {
    const [storage, folder] = [await storageForTest(kind), scratchFolder()];
    const first = await serverForTest(storage);
    const [made] = tento(`clube criar ${first.url} --name Café --target 2 --json`).json;
    expect(made).toMatchObject({ event: 'club', link: expect.stringMatching(/#\/clube\/\w{16}\/\w{16}$/) });
    const { link, founderLink } = made;
    const keyOf = (name) => ['--key', join(folder, 'keys', name)];
    const players = NAMES.map((name, index) =>
      converse([
        'clube',
        'jogar',
        index ? link : founderLink,
        '--name',
        name,
        ...keyOf(name),
        ...BOT,
        '--json',
      ]),
    );
    await eventsUntil(players[0], ({ event }) => event === 'trick');
    await first.stop('SIGKILL');
    await serverForTest(storage, ['--port', String(first.port)]);

    const records = [];
    for (const player of players) {
      records.push(JSON.stringify((await eventsUntil(player, ({ format }) => format)).at(-1)));
      expect([await player.line(), (await player.ended).status]).toEqual([undefined, 0]);
    }
    expect(new Set(records).size).toBe(1);
    expect(statSync(keyOf('Ana')[1]).mode & 0o777).toBe(0o600);
    const match = parseRecord(records[0]).value;
    const winners = match.players
      .filter((_, seat) => seat % 2 === scoreOf(match).winner)
      .map(({ name }) => name);
    const ladder = tento(['clube', 'tabela', link, '--json']).json;
    expect(ladder.map(({ name, ...row }) => ({ ...row, hasWon: winners.includes(name) }))).toEqual([
      ...winners.map(() => ({ rank: 1, rating: 1049, played: 1, won: 1, hasWon: true })),
      ...winners.map(() => ({ rank: 3, rating: 970, played: 1, won: 0, hasWon: false })),
    ]);

    expect(tento(['club', 'leave', link, ...keyOf('Zacarias'), '--json']).json).toEqual([{ event: 'left' }]);
    const { stdout } = tento(['club', 'export', link]);
    const { members, matches } = parseFile(CLUB_FILE, stdout).value;
    expect(members.map(({ name, isFounder }) => `${name} ${isFounder}`).toSorted()).toEqual([
      'Ana true',
      'Eva false',
      'Rui false',
    ]);
    expect(matches.map(({ record }) => record.deals)).toEqual([JSON.parse(records[0]).deals]);
    expect(stdout).not.toMatch(new RegExp(`Zacarias|${parseClubLink(link).pass}`));
    // Redis's own files keep what was deleted, until it rewrites them.
    for (const file of kind === 'sqlite' ? readdirSync(storage.folder) : [])
      expect(readFileSync(join(storage.folder, file), 'latin1')).not.toContain('Zacarias');
  },
);

test('a person waits, gets bots, stops, and comes back by their key to the same hand', async () => {
  const [{ link }, key] = [await clubForTest(), scratchFile('')];
  const first = converse(['club', 'play', link, '--name', 'Ana', '--key', key, '--wait', '1', '--json']);
  const before = await eventsUntil(first, ({ event }) => event === 'turn');
  expect(before.slice(0, 2)).toMatchObject([
    { event: 'member', name: 'Ana' },
    { event: 'waiting', names: ['Ana', null, null, null] },
  ]);
  first.send('fim');
  expect((await first.ended).status).toBe(0);

  const second = converse(['clube', 'jogar', link, '--key', key, '--json']);
  const answer = ({ event, legal }) => event === 'turn' && second.send(legal[0]);
  const after = await eventsUntil(second, ({ format }) => format, answer);
  expect(after.find(({ event }) => event === 'turn')).toEqual(before.at(-1));
  expect(after.at(-1).players.filter(({ bot }) => bot)).toHaveLength(3);
  // The personal link is as good as the file, and a match with bots is not rated.
  expect(tento(['clube', 'tabela', before[0].link, '--json']).json).toEqual([
    { rank: 1, name: 'Ana', rating: 1000, played: 0, won: 0 },
  ]);
});

test('the ladders print names as text, by season, and leave the asker’s other device connected', async () => {
  const { club, members, link } = await clubForTest(['Ana', '\u001b[31mRui', '=1+1', 'João']);
  await members[0].ask(padMatch([1, 2, 3, 4].map((id) => ({ id }))));
  await members[0].ask({ type: 'season', number: 2, name: null });
  const ladder = (...flags) => tento(['club', 'ladder', formatClubLink(club), '--lang', 'en', ...flags]);
  expect(ladder('--pairs', '--season', '1').stdout.split('\n')).toEqual([
    '#  Pair             Rating  Played  Won',
    '1  Ana & =1+1       1069    1       1',
    '2  \ufffd[31mRui & João  963     1       0',
    '',
  ]);
  expect(ladder('--season', '3')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such season'),
  });
  expect(await members[0].ask({ type: 'relink', next: newCode() })).toMatchObject({ ok: true });
  expect(ladder('--json').json.map(({ played }) => played)).toEqual([0, 0, 0, 0]);
  expect(tento(['clube', 'tabela', link, '--lang', 'en'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('ask a member for the new one'),
  });
});

test('a wrong link or key file is refused with its cause, and nothing is written', async () => {
  const { club, link } = await clubForTest();
  const [unmade, notes] = [join(scratchFolder(), 'key'), scratchFile('my notes')];
  const play = (...args) => tento(['clube', 'jogar', ...args, '--wait', '0', '--lang', 'en']);
  const elsewhere = (changes) => formatClubLink({ ...club, key: undefined, ...changes });
  for (const [status, cause, ...args] of [
    [1, 'does not open the club', elsewhere({ pass: newCode() }), '--name', 'Ana', '--key', unmade],
    [1, 'no such club', elsewhere({ code: newCode() }), '--name', 'Ana', '--key', unmade],
    [2, 'whole link', link.slice(0, -3), '--name', 'Ana', '--key', unmade],
    [2, '--name', link, '--key', unmade],
    [2, '--key', link, '--name', 'Ana'],
    [2, 'no key file', link, '--name', 'Ana', '--key', notes],
  ])
    expect(play(...args)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect([existsSync(unmade), readFileSync(notes, 'utf8')]).toEqual([false, 'my notes']);
  expect(tento(['clube', 'tabela', link, '--json'])).toMatchObject({ status: 0, stdout: '' });
});

test('a key goes to no other host than its own, until it is told that the club has moved', async () => {
  const { club, link } = await clubForTest(['Ana']);
  const data = { [club.code]: { key: club.key, host: 'old.example' } };
  const key = scratchFile(JSON.stringify({ format: 'tento-club-keys', version: 1, data }));
  const elsewhere = { ...club, base: 'https://new.example/', key: undefined };
  await expect(withKey(elsewhere, { key }, 'en')).rejects.toThrow(
    /made for old.example.*leads to new.example/,
  );
  const trusted = await withKey(elsewhere, { key, moved: true }, 'en');
  await keepKey(trusted, { key, moved: true }, 'en');
  expect((await withKey(elsewhere, { key }, 'en')).key).toBe(club.key);
  expect(tento(['clube', 'sair', link, '--key', key]).status).toBe(0);
  expect(readFileSync(key, 'utf8')).not.toContain(club.key);
});

test('commands that share a new key file lose no key, and agree on one for each club', async () => {
  const key = join(scratchFolder(), 'keys', 'ana.key');
  const [one, other] = [newCode(), newCode()];
  const links = [one, one, other].map((code) => ({ base: 'http://localhost/', code, key: newToken() }));
  const kept = await Promise.all(links.map((link) => keepKey(link, { key }, 'en')));
  expect(kept.toSorted((a, b) => a - b)).toEqual([false, true, true]);
  for (const link of links.filter((_, index) => kept[index]))
    expect(await withKey({ ...link, key: undefined }, { key }, 'en')).toEqual(link);
  expect(readdirSync(join(key, '..'))).toEqual(['ana.key']);
});

test('a latecomer takes a bot’s seat, and ends with the match’s record', async () => {
  const { club, members, link } = await clubForTest(['Ana'], {
    ...TERMS,
    rules: { ...TERMS.rules, target: 5 },
  });
  await members[0].ask({ type: 'play', wait: 0 });
  await until(() => members[0].snapshot.view.table);
  const ana = autoPlayer({ base: club.base, ...members[0].snapshot.view.table });
  ana.hold();
  await until(() => ana.heard.size > 0);
  const flags = ['--name', 'Rui', '--key', scratchFile(''), '--late', '--seat', '2', ...BOT, '--json'];
  const late = converse(['clube', 'jogar', link, ...flags]);
  await until(() => members[0].snapshot.board.playing[0].seats[2].name === 'Rui');
  ana.hold(false);
  const events = await eventsUntil(late, ({ format }) => format);
  expect([events.at(-1).players[2].name, (await late.ended).status]).toEqual(['Rui', 0]);
});
