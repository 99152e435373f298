// How a table treats its people: their votes, their absences, their names and their settings.
import { expect, test } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { choicesOf } from '../../src/games/sueca/rules/view.ts';
import { NO_HANDICAP } from '../../src/games/sum-race/handicap.ts';
import { namesIn } from '../../src/online/client/names.ts';
import { areBotsLate, recentBotPlay, stepIn } from '../../src/online/client/sueca-view.ts';
import { newSecret } from '../../src/online/protocol/secrets.ts';
import { openingEntry } from '../../src/server/modules/log.ts';
import { USUAL } from '../support/auto-player.ts';
import { GRACE, memoryRoom } from '../support/memory-room.ts';

const MINUTE = 60_000;
const SUECA = { ...USUAL, startAt: 0 };
const CHILD = { min: 1, max: 3, interval: 2000, cap: 3 };
const RACE = {
  game: 'race',
  length: 'short',
  racers: 2,
  skill: 'easy',
  handicaps: times(4, () => NO_HANDICAP),
  clock: 0,
  startAt: 0,
};

const vote = (motion, agrees = true) => ({ type: 'vote', motion, agrees });

async function lobby(names, settings = SUECA, house = {}) {
  const room = memoryRoom([openingEntry(settings)], house);
  const people = [];
  for (const name of names) {
    people.push(await room.connect(`token ${people.length}`));
    await people.at(-1).act({ type: 'sit', name });
  }
  return { ...room, people };
}

async function dealt(names = ['Ana', 'Rui'], settings = SUECA, house = {}) {
  const room = await lobby(names, settings, house);
  await room.people[0].act({ type: 'start' });
  for (const person of room.people) await person.act({ type: 'randomness', serial: 1, value: newSecret() });
  return room;
}

async function finished() {
  const room = await dealt();
  for (const person of room.people) await person.act(vote('end'));
  return room;
}

test('absence is no consent to end a match, before the proposal or after it', async () => {
  const {
    people: [ana, rui],
    pass,
    connect,
  } = await dealt();
  await ana.act(vote('end'));
  await rui.leave();
  await pass(GRACE);
  expect(ana.view).toMatchObject({ phase: 'playing', votes: [0], seats: [{}, { presence: 'gone' }, {}, {}] });
  await pass(MINUTE - GRACE);
  expect(ana.view).toMatchObject({ phase: 'playing', votes: [], declined: null });
  await ana.act(vote('end'));
  expect(ana.view.phase).toBe('playing');
  await (await connect('token 1')).act(vote('end'));
  expect(ana.view.phase).toBe('over');
});

test('a proposal can be declined or withdrawn, and lapses while the others play on', async () => {
  const {
    people: [ana, rui],
    pass,
  } = await dealt(undefined, { ...SUECA, clock: 15 });
  expect(await rui.act(vote('end', false))).toBe('stale');
  await ana.act(vote('end'));
  await rui.act(vote('end', false));
  expect(ana.view).toMatchObject({ votes: [], declined: 1 });
  await ana.act(vote('end'));
  await ana.act(vote('end', false));
  expect(rui.view).toMatchObject({ votes: [], declined: null });
  await ana.act(vote('end'));
  await pass(MINUTE - 1);
  expect([rui.view.votes, rui.view.table.dealt.play.length > 4]).toEqual([[0], true]);
  await pass(1);
  await rui.act(vote('end'));
  expect(ana.view).toMatchObject({ phase: 'playing', votes: [1] });
});

test('a rematch waits for whoever is here, and goes on without the gone only on a vote cast since', async () => {
  const {
    people: [ana, rui],
    pass,
  } = await finished();
  await ana.act(vote('rematch'));
  await pass(10 * MINUTE);
  expect(ana.view).toMatchObject({ match: 1, votes: [0] });
  await rui.leave();
  expect(await ana.act(vote('rematch'))).toBe('stale');
  await pass(GRACE + 1000);
  expect(ana.view.match).toBe(1);
  await ana.act(vote('rematch'));
  expect(ana.view).toMatchObject({ match: 2, phase: 'playing' });
});

test('whoever comes back late is sent the matches that they missed, with their seat in each', async () => {
  const {
    people: [ana, rui],
    pass,
    connect,
  } = await finished();
  await rui.leave();
  await ana.act({ type: 'lobby' });
  await pass(GRACE);
  await ana.act({ type: 'sit', name: 'Ana', seat: 1 });
  for (const action of [{ type: 'start' }, vote('end'), vote('rematch'), vote('end'), { type: 'lobby' }])
    await ana.act(action);
  const seatsIn = async (token) =>
    (await connect(token)).updates
      .filter(({ type }) => type === 'record')
      .map(({ match, you }) => [match, you]);
  expect(await seatsIn('token 1')).toEqual([
    [1, 1],
    [2, undefined],
    [3, undefined],
  ]);
  expect(await seatsIn('token 0')).toEqual([
    [1, 0],
    [2, 1],
    [3, 1],
  ]);
});

test('a finished room is cleared by a stranger only once it is deserted', async () => {
  const {
    people: [ana, rui],
    connect,
  } = await finished();
  const eva = await connect('Eva');
  expect([await eva.act({ type: 'lobby' }), await rui.act({ type: 'lobby' })]).toEqual([
    'not-seated',
    'not-host',
  ]);
  await ana.leave();
  await rui.leave();
  for (const action of [{ type: 'lobby' }, { type: 'sit', name: 'Eva' }, { type: 'start' }])
    await eva.act(action);
  expect([eva.view.match, namesIn(eva.view)]).toEqual([2, ['Eva', 'Bento', 'Amélia', 'Tonico']]);
});

test('a client that comes back by itself leaves the seat where its person has taken it', async () => {
  const { connect, people } = await dealt(['Ana']);
  const visit = (id, isBack) => connect('token 0', { visit: { id, isBack } });
  const phone = await visit('phone', false);
  expect((await visit('phone', true)).view.you).toBe(0);
  const tablet = await visit('tablet', false);
  expect([(await visit('phone', true)).dismissal, tablet.dismissal]).toEqual(['replaced', undefined]);
  await tablet.leave();
  expect((await visit('phone', true)).dismissal).toBe('replaced');
  expect((await visit('phone', false)).view.you).toBe(0);
  // A released client names no visit, and always takes the seat.
  expect([(await connect('token 0')).view.you, people[0].dismissal, phone.dismissal]).toEqual([
    0,
    'replaced',
    'replaced',
  ]);
});

test('a card or a sum that the clock gave to a bot is marked as the bot’s', async () => {
  const {
    people: [ana],
    pass,
    connect,
  } = await dealt(['Ana'], { ...SUECA, clock: 15 });
  await pass(14_000);
  expect(recentBotPlay(ana.view.table.dealt)).toBeUndefined();
  const [card] = choicesOf(ana.view.table.dealt);
  await pass(3000);
  expect(recentBotPlay(ana.view.table.dealt)).toMatchObject({ seat: 0, card });
  expect(recentBotPlay((await connect('late')).view.table.dealt)).toMatchObject({ seat: 0, card });

  const race = await lobby(['Ana'], { ...RACE, clock: 15 });
  await race.people[0].act({ type: 'start' });
  await race.pass(15_000);
  expect(race.people[0].view.table).toMatchObject({ dice: { length: 1 }, last: { byBot: true } });
  await race.pass(1000);
  expect([race.people[0].view.table.dice.length, race.people[0].view.table.last.byBot]).toEqual([
    2,
    undefined,
  ]);
});

test.each([
  [3, false],
  [4, true],
])('the host alone is told of late bots, of level %i', async (level, isHeavy) => {
  const jobs = new Set();
  const think = async ({ view }, heavy, onLate) => (jobs.add(heavy), onLate(), choicesOf(view)[0]);
  const { people, pass } = await dealt(undefined, { ...SUECA, level }, { think });
  expect(areBotsLate(people[0].view)).toBe(false);
  while (people[0].view.table.dealt.play.length < 4) {
    const player = people[stepIn(people[0].view).seat];
    const { play } = people[0].view.table.dealt;
    await (player?.act({
      type: 'card',
      serial: 1,
      index: play.length,
      card: choicesOf(player.view.table.dealt)[0],
    }) ?? pass(100));
  }
  expect([people.map(({ view }) => areBotsLate(view)), [...jobs]]).toEqual([[true, false], [isHeavy]]);
});

test('a handicap follows its person, even while the table is set to another game', async () => {
  const {
    people: [ana, child],
  } = await lobby(['Ana', 'Bia'], RACE);
  await ana.act({ type: 'settings', settings: { ...RACE, handicaps: RACE.handicaps.with(1, CHILD) } });
  await child.act({ type: 'sit', name: 'Bia', seat: 3 });
  expect(ana.view.settings.handicaps).toEqual(RACE.handicaps.with(3, CHILD));
  await ana.act({ type: 'settings', settings: SUECA });
  await child.act({ type: 'stand' });
  await child.act({ type: 'sit', name: 'Bia', seat: 2 });
  expect(ana.view.shelved).toEqual([{ ...RACE, handicaps: RACE.handicaps.with(2, CHILD) }]);
});

test('people of one name are told apart, from each other and from the bots', async () => {
  const long = `${'x'.repeat(35)}😀😀`;
  const { people } = await lobby(['Ana', 'ana', long, long]);
  await people[1].act({ type: 'sit', name: 'ana' });
  expect(people[0].view.seats.map(({ name }) => name)).toEqual([
    'Ana',
    'ana (2)',
    long,
    `${'x'.repeat(35)} (2)`,
  ]);
  expect(namesIn((await dealt(['Bento'])).people[0].view)).toEqual([
    'Bento',
    'Bento (2)',
    'Amélia',
    'Tonico',
  ]);
});

test('asking twice for the seat that starts the match is a repeat, not a refusal', async () => {
  const { people, connect } = await lobby(['Ana', 'Rui'], { ...SUECA, startAt: 2 });
  const late = await connect('late');
  expect([
    await people[1].act({ type: 'sit', name: 'Rui' }),
    await people[1].act({ type: 'sit', name: 'Rui', seat: 3 }),
    await late.act({ type: 'sit', name: 'Eva' }),
  ]).toEqual(['stale', 'not-now', 'not-now']);
});
