// What every kind of room must do under random play. A new module needs a sample here.
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { pick } from '../../src/core/draws.ts';
import { sum, times } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { formatHand } from '../../src/games/sueca/formats/notation.ts';
import { PRESETS } from '../../src/games/sueca/rules/rules.ts';
import { choicesOf } from '../../src/games/sueca/rules/view.ts';
import { NO_HANDICAP } from '../../src/games/sum-race/handicap.ts';
import { GAME_NAMES } from '../../src/online/protocol/games.ts';
import { newSecret } from '../../src/online/protocol/secrets.ts';
import { openingEntry, replayLog } from '../../src/server/modules/log.ts';
import { MODULES } from '../../src/server/modules/registry.ts';
import { memoryRoom } from '../support/memory-room.ts';
import { releasedUpdate } from '../support/released-wire.ts';

vi.mock('../../src/server/modules/registry.ts', async (original) => ({
  MODULES: [...(await original()).MODULES, (await import('../support/poll-module.ts')).poll],
}));

// With the deals seeded too, a failure can be run again.
vi.mock('../../src/online/protocol/secrets.ts', async (original) => {
  const { createHash } = await import('node:crypto');
  let drawn = 0;
  return { ...(await original()), newSecret: () => createHash('sha256').update(`${drawn++}`).digest('hex') };
});

const STEPS = 3000;
const TABLE_ENTRIES = ['joined', 'left', 'settings', 'moved', 'voted', 'lobby'];

function atTable(moves) {
  return (view, random) =>
    view.phase === 'playing' && random.between(0, 40) > 0
      ? moves(view.table, random)
      : [
          { type: 'sit', name: `P${random.between(0, 3)}`, seat: random.between(0, 3) },
          { type: pick(random, ['stand', 'start', 'lobby', 'lobby']) },
          { type: 'settings', settings: view.settings },
          { type: 'vote', motion: pick(random, ['end', 'rematch']), agrees: random.between(0, 3) > 0 },
          { type: 'react', reaction: 'wow' },
        ];
}

/** `actions` are some to try, legal or not. `hiddenFrom` is text that a role must not be sent in that state. */
const SAMPLES = {
  sueca: {
    settings: { game: 'sueca', rules: { ...PRESETS.brasil, target: 1 }, level: 1, clock: 15, startAt: 0 },
    wire: releasedUpdate,
    entries: [...TABLE_ENTRIES, 'sueca-started', 'committed', 'randomness', 'dealt', 'kept', 'card'],
    actions: atTable(({ dealt, shuffle }, random) => {
      if (shuffle) return [{ type: 'randomness', serial: shuffle.serial, value: newSecret() }];
      const { serial, play, deciding } = dealt;
      const card = pick(random, [...choicesOf(dealt), ...choicesOf(dealt), 'AS']);
      return [
        {
          type: deciding.length > 0 ? pick(random, ['keep', 'redeal']) : 'card',
          serial,
          index: play.length,
          card,
        },
      ];
    }),
    hiddenFrom(role, { play }) {
      if (!play || play.isOver) return [];
      const { proof } = play.shuffle ?? play.dealt?.deal ?? {};
      const { hands = [], trump } = play.shuffle
        ? {}
        : { ...play.dealt?.deal, hands: play.dealt?.position.hands };
      const others = hands.filter((_, seat) => seat !== role);
      return [
        ...[proof?.secret, ...(proof?.randomness ?? [])].filter(Boolean),
        ...others.flat().flatMap((card) => (card === trump ? [] : `"${card}"`)),
        ...others.filter((hand) => hand.length === 10).map(formatHand),
      ];
    },
  },
  race: {
    settings: {
      game: 'race',
      length: 'short',
      racers: 3,
      skill: 'easy',
      handicaps: times(4, () => NO_HANDICAP),
      clock: 15,
      startAt: 0,
    },
    wire: releasedUpdate,
    entries: [...TABLE_ENTRIES, 'race-started', 'shown', 'answered'],
    actions: atTable(({ serial, numbers }, random) => [
      { type: 'show', serial },
      { type: 'answer', serial, answer: sum(numbers ?? []) + Number(random.between(0, 5) === 0) },
    ]),
    hiddenFrom: () => [],
  },
  poll: {
    settings: { question: 'Where do we play?' },
    wire: v.object({ type: v.picklist(['view', 'refused']) }),
    entries: ['joined', 'cast', 'show'],
    actions: () => [{ type: 'join', name: 'Ana' }, { type: 'cast', vote: newSecret() }, { type: 'show' }],
    hiddenFrom: (_, { votes }) => Object.values(votes),
  },
};

const moduleOf = ({ settings }) => MODULES.filter((module) => v.is(module.settings, settings));

test('every module and every game has a sample, which fits no other module', () => {
  const samples = Object.values(SAMPLES);
  expect(samples.map((sample) => moduleOf(sample).length)).toEqual(samples.map(() => 1));
  expect(new Set(samples.flatMap(moduleOf))).toEqual(new Set(MODULES));
  expect(samples.flatMap(({ settings }) => settings.game ?? [])).toEqual(GAME_NAMES);
});

test.each(Object.entries(SAMPLES))(
  '%s: random play leaks nothing, keeps to the wire, and replays from its log',
  async (name, sample) => {
    const [[module], random] = [moduleOf(sample), seededRandom(name)];
    const { lines, connect, pass } = memoryRoom([openingEntry(sample.settings)]);
    const [apply, view] = [vi.spyOn(module, 'apply'), vi.spyOn(module, 'view')];
    const guests = [];
    while (guests.length < 6) guests.push(await connect(`token ${guests.length}`));
    const [leaks, misfits] = [[], []];
    for (let step = 1; step <= STEPS; step++) {
      const [place, dice] = [random.between(0, guests.length - 1), random.between(0, 49)];
      if (dice === 0) await guests[place].leave();
      else if (dice < 4) guests[place] = await connect(`token ${place}`);
      else if (dice < 9) await pass(random.between(0, 20_000));
      else await guests[place].act(pick(random, sample.actions(guests[place].view, random)));

      const [shown, , { members }] = view.mock.lastCall;
      const live = apply.mock.results.at(-1)?.value ?? shown;
      for (const { holder, updates } of guests) {
        const role = members.find((member) => member.holder === holder)?.role;
        misfits.push(...updates.filter((update) => !v.is(sample.wire, update)));
        // A step can span several deals, whose cards are no secret. A record is judged whenever it was sent.
        const last = updates.findLastIndex(({ type }) => type === 'view');
        const text = JSON.stringify(
          updates.splice(0).filter(({ type }, index) => index >= last || type === 'record'),
        );
        const hidden = [...guests.map((guest) => guest.holder), ...sample.hiddenFrom(role, live)];
        leaks.push(...hidden.filter((secret) => text.includes(secret)));
      }
      if (step % 100 > 0) continue;
      const replayed = replayLog(lines);
      expect([replayed.content, replayed.entries]).toEqual([live, lines.length]);
      expect(members).toMatchObject(replayed.members);
    }
    expect({ leaks, misfits }).toEqual({ leaks: [], misfits: [] });
    expect(lines.map((line) => JSON.parse(line).type)).toEqual(expect.arrayContaining(sample.entries));
    vi.restoreAllMocks();
  },
);
