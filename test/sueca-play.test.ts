import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ENGINE_VERSION, parseRecord, scoreOf } from '../src/games/sueca/index.ts';
import { converse, scratchFolder, tento } from './support/command.ts';
import { openTerminal } from './support/terminal.ts';

const readMatch = (file) => parseRecord(readFileSync(file, 'utf8')).value;
const start = (...flags) => converse(['sueca', 'jogar', '--json', '--seed', '1', '--level', '1', ...flags]);

/** Plays the first legal card at every turn, for `turns` turns or to the end, and returns the events. */
async function playOn({ event, send }, turns = Infinity) {
  const events = [];
  for (let left = turns; events.at(-1)?.event !== 'end';) {
    const next = await event();
    events.push(next);
    if (next.event === 'ask-redeal') send('s');
    if (next.event === 'turn' && left-- === 0) break;
    if (next.event === 'turn') send(next.legal[0].toLowerCase());
  }
  return events;
}

test('a match is played to its end and saved with every rule’s value', async () => {
  const file = join(scratchFolder(), 'match.json');
  const game = start(
    '--save',
    file,
    '--rules',
    'brasil',
    '--tie',
    'double',
    '--target',
    '3',
    '--no-redeal',
    '--name',
    'Zé',
  );
  const events = await playOn(game);
  const match = readMatch(file);
  expect(match.rules).toEqual({ bandeira: 'points', tie: 'double', target: 3, redeal: false });
  expect(match.players.slice(0, 2)).toEqual([
    { name: 'Zé' },
    { name: 'Bento', bot: { level: 1, engine: ENGINE_VERSION } },
  ]);
  expect(events.at(-1)).toEqual({ event: 'end', winner: scoreOf(match).winner, games: scoreOf(match).games });
  expect(await game.ended).toEqual({ status: 0, stderr: '' });
});

test('a kill loses no card, and the resumed match is the one that would have been played', async () => {
  const folder = scratchFolder();
  const [whole, killed] = [join(folder, 'whole.json'), join(folder, 'killed.json')];
  await playOn(start('--save', whole));
  const first = start('--save', killed);
  const events = await playOn(first, 13);
  first.child.kill('SIGKILL');
  await first.ended;
  expect(readMatch(killed).deals.flatMap(({ play }) => play)).toEqual(
    events.filter(({ event }) => event === 'card').map(({ card }) => card),
  );
  await playOn(start('--resume', killed));
  expect(readMatch(killed)).toEqual(readMatch(whole));
});

test('a wrong card, a hint and the last trick cost nothing', () => {
  const { json, stderr, status } = tento('sueca jogar --json --seed 1', 'XX\ndica\nlast\nfim\n');
  const asked = json.slice(json.findIndex(({ event }) => event === 'turn'));
  expect(asked.map(({ event }) => event)).toEqual(['turn', 'turn', 'hint', 'turn', 'last-trick', 'turn']);
  expect(asked[0].legal).toContain(asked[2].card);
  expect([status, stderr]).toEqual([0, expect.stringContaining('"XX" não é uma carta')]);
});

test('a file in the way of a save is kept, and a damaged one is not touched', () => {
  const file = join(scratchFolder(), 'notes.txt');
  writeFileSync(file, 'my notes');
  expect(tento(['sueca', 'jogar', '--resume', file]).status).toBe(1);
  expect(tento(['sueca', 'jogar', '--seed', '1', '--save', file]).stderr).toContain(`${file}.1`);
  expect([readFileSync(`${file}.1`, 'utf8'), readMatch(file).deals.length]).toEqual(['my notes', 1]);
});

test('a save that starts failing does not stop the match, and is reported', async () => {
  const folder = scratchFolder();
  const game = start('--save', join(folder, 'match.json'), '--target', '1');
  const [{ legal }] = (await playOn(game, 1)).slice(-1);
  rmSync(folder, { recursive: true });
  game.send(legal[0]);
  expect((await playOn(game)).at(-1).event).toBe('end');
  expect(await game.ended).toEqual({
    status: 1,
    stderr: expect.stringContaining('não foi possível escrever'),
  });
});

test('on a terminal, a deal is played with arrows, a hint and typed cards, and saved unasked', async () => {
  const data = scratchFolder();
  const terminal = openTerminal(['sueca', 'jogar', '--seed', '1', '--pace', '0', '--rules', 'portugal'], {
    XDG_DATA_HOME: data,
  });
  const played = [];
  for (let held = 10; held > 0; held--) {
    const [, codes] = await terminal.waitFor(
      new RegExp(`▼.*\\n(?: +.[♠♥♦♣]){${held}} *\\n(.*)\\n *\\n +Sua vez`),
    );
    const legal = codes.trim().split(/ +/);
    if (held === 10) {
      terminal.type('?');
      await terminal.waitFor(/Dica: .*\w+/);
    }
    played.push(legal.at(-1));
    terminal.type(held % 2 === 0 ? `${legal.at(-1)}\r` : '\u001b[D\r');
  }
  await terminal.waitFor(/●[^]*Última vaza[^]*por \d+ a \d+/);
  expect(terminal.screen()).toContain('┼─┼─┼─┼');
  terminal.type('\u0003');
  expect(await terminal.ended()).toEqual({ status: 130, restored: true });
  const [name] = readdirSync(join(data, 'tento'));
  const [deal] = readMatch(join(data, 'tento', name)).deals;
  expect(deal.play.filter((card) => deal.hands[0].includes(card))).toEqual(played);
  expect(terminal.screen()).toContain('--resume');
});
