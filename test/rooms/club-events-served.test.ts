// A club's events on a real server, with the product's own clients.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseFile } from '../../src/core/versioned.ts';
import { CLUB_FILE, exportClub } from '../../src/online/club/export.ts';
import { formatClubLink } from '../../src/online/club/links.ts';
import { formatLink } from '../../src/online/protocol/links.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { PROTOCOL } from '../../src/online/protocol/wire.ts';
import { until } from '../support/auto-player.ts';
import { busyClubEvents } from '../support/busy-club-events.ts';
import { clubClient, granted, joinClub, newClub } from '../support/club-clients.ts';
import { converse, scratchFolder, tento, TENTO } from '../support/command.ts';
import { workThroughKills } from '../support/kills.ts';
import { tournament } from '../support/memory-event.ts';
import { autoPlayer, serverForTest, storageForTest } from '../support/rooms.ts';

const BOT = `'${process.execPath}' '${TENTO}' sueca bot --level 1`;

test.concurrent.each(['SQLite, restarted', 'Redis, restarted'])(
  '%s: through three kills, each result enters once and every event ends',
  async (arrangement) => {
    const { counts, faults } = await workThroughKills(arrangement, [busyClubEvents], 3, 1);
    expect(faults).toEqual([]);
    expect(counts['matches of club events']).toBeGreaterThanOrEqual(10);
  },
);

async function exported(client) {
  let text = '';
  granted(await exportClub(client, (piece) => void (text += piece)));
  return text;
}

test('a terminal plays all the sets of its table', async () => {
  const { url: base } = await serverForTest(await storageForTest('sqlite'), ['--grace', '0']);
  const club = await newClub(base);
  const members = await joinClub(club, ['Ana', 'Rui', 'Eva', 'Ivo', 'Lia', 'Zé', 'Bia']);
  onTestFinished(() => members.forEach((member) => member.close()));
  const plan = tournament({ format: 'knockout' }, { match: { kind: 'sets', sets: 2, target: 1 } });
  const { id } = granted(await members[0].ask({ type: 'open-event', key: newToken(), name: 'Taça', plan }));
  const act = async (member, deed) => granted(await member.ask({ type: 'in-event', id, deed }));
  for (const member of members) await act(member, { kind: 'enter', partner: null });
  await act(members[0], { kind: 'start' });
  const { code, token } = members[0].snapshot.view.table;
  await act(members[0], { kind: 'call', code });
  const terminal = converse(['sala', 'entrar', formatLink({ base, code, token }), '--bot', BOT, '--json']);
  const events = [];
  for (let line = await terminal.line(); line; line = await terminal.line()) events.push(JSON.parse(line));
  await until(() => members[0].snapshot.view.table.phase === 'over');
  const { played } = granted(await members[0].ask({ type: 'event', id }));
  expect([(await terminal.ended).status, played.length > 1]).toEqual([0, true]);
  expect(events.filter(({ event }) => event === 'round')).toHaveLength(played.length);
});

test('a terminal plays its duplicate table and checks it, an export waits for the reveal, and an old client is told why not', async () => {
  const { url: base } = await serverForTest(await storageForTest('sqlite'));
  const club = await newClub(base);
  const links = [club, ...[1, 2].map(() => ({ ...club, key: newToken() }))];
  const members = links.map((link) => clubClient(link));
  onTestFinished(() => members.forEach((member) => member.close()));
  const [founder, partner, alone] = members;
  for (const [place, member] of members.entries())
    granted(await member.ask({ type: 'join', name: `M${place}` }));
  const plan = { kind: 'duplicate', rounds: 1, deals: 2 };
  const { id } = granted(await founder.ask({ type: 'open-event', key: newToken(), name: 'Taça', plan }));
  const act = async (member, deed) => granted(await member.ask({ type: 'in-event', id, deed }));
  for (const [place, other] of [2, 1, null].entries())
    await act(members[place], { kind: 'enter', partner: other });
  await act(founder, { kind: 'start' });
  await until(() => members.every(({ snapshot }) => snapshot.view.table));
  const { seal } = granted(await founder.ask({ type: 'event', id })).duplicate.promise;

  // As the released clients ask, which name no `client`.
  const body = JSON.stringify({ protocol: PROTOCOL, token: alone.snapshot.view.table.token });
  const refusal = await fetch(`${base}api/rooms/${alone.snapshot.view.table.code}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
  });
  expect(await refusal.json()).toMatchObject({ error: 'other-version' });

  const file = join(scratchFolder(), 'match.json');
  const terminal = converse([
    'clube',
    'jogar',
    formatClubLink(links[2]),
    '--bot',
    BOT,
    '--save',
    file,
    '--json',
  ]);
  const events = [];
  while (events.at(-1)?.event !== 'sealed') events.push(await terminal.event());
  expect(events).toContainEqual(expect.objectContaining({ event: 'round', name: 'Taça', round: 1, seal }));
  const early = await exported(founder);
  expect(parseFile(CLUB_FILE, early).value).toMatchObject({ matches: [], events: [{ phase: 'playing' }] });
  expect(early).not.toMatch(/points|hands|token|"code"/);

  for (const { snapshot } of [founder, partner]) autoPlayer({ base, ...snapshot.view.table });
  for (let line = await terminal.line(); line; line = await terminal.line()) events.push(JSON.parse(line));
  expect([(await terminal.ended).status, JSON.stringify(events)]).toEqual([
    0,
    expect.stringContaining('"promised"'),
  ]);
  expect(tento(['sueca', 'verificar', file, '--json']).json.map(({ consistent }) => consistent)).toEqual([
    true,
    true,
  ]);
  const whole = parseFile(CLUB_FILE, await exported(founder)).value;
  expect([whole.matches.length, whole.events[0].phase]).toEqual([2, 'over']);
});
