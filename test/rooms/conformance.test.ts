// What every kind of room must do under random play. A new module needs a sample here.
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { pick } from '../../src/core/draws.ts';
import { seededRandom } from '../../src/core/random.ts';
import { GAME_NAMES } from '../../src/online/protocol/games.ts';
import { openingEntry, replayLog } from '../../src/server/modules/log.ts';
import { MODULES } from '../../src/server/modules/registry.ts';
import { memoryRoom } from '../support/memory-room.ts';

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

/**
 * Each export in `samples/` has:
 * - `settings` for its room, and perhaps `steps`, if 3,000 would be slow;
 * - `actions(view, random, guest)`, some to try, legal or not. Guests have the tokens "token 0" to "token 5";
 * - `wire`, a schema that every update fits;
 * - `entries`, the types that random play must reach;
 * - `hiddenFrom(role, state, guest)`, texts that must not be sent to that guest.
 */
const SAMPLES = Object.assign({}, ...Object.values(import.meta.glob('./samples/*.ts', { eager: true })));

const moduleOf = ({ settings }) => MODULES.filter((module) => v.is(module.settings, settings));

test('every module and every game has a sample, which fits no other module', () => {
  const samples = Object.values(SAMPLES);
  expect(samples.map((sample) => moduleOf(sample).length)).toEqual(samples.map(() => 1));
  expect(new Set(samples.flatMap(moduleOf))).toEqual(new Set(MODULES));
  expect(new Set(samples.flatMap(({ settings }) => settings.game ?? []))).toEqual(new Set(GAME_NAMES));
});

test.each(Object.entries(SAMPLES))(
  '%s: random play leaks nothing, keeps to the wire, and replays from its log',
  async (name, sample) => {
    const [[module], random] = [moduleOf(sample), seededRandom(name)];
    const { lines, connect, pass } = memoryRoom([openingEntry(sample.settings)]);
    const [apply, view] = [vi.spyOn(module, 'apply'), vi.spyOn(module, 'view')];
    const guests = [];
    while (guests.length < 6) guests.push(await connect(`token ${guests.length}`));
    const [leaks, misfits, reached] = [[], [], new Set()];
    for (let step = 1; step <= (sample.steps ?? STEPS); step++) {
      const [place, dice] = [random.between(0, guests.length - 1), random.between(0, 49)];
      if (dice === 0) await guests[place].leave();
      else if (dice < 4) guests[place] = await connect(`token ${place}`);
      else if (dice < 9) await pass(random.between(0, 20_000));
      else await guests[place].act(pick(random, sample.actions(guests[place].view, random, guests[place])));

      // A log may be condensed.
      for (const line of lines.slice(-10)) reached.add(JSON.parse(line).type);
      const [shown, , { members }] = view.mock.lastCall;
      const live = apply.mock.results.at(-1)?.value ?? shown;
      for (const guest of guests) {
        const { holder, updates } = guest;
        const role = members.find((member) => member.holder === holder)?.role;
        misfits.push(...updates.filter((update) => !v.is(sample.wire, update)));
        // A step can span several deals, whose cards are no secret. Anything else is judged whenever it was sent.
        const last = updates.findLastIndex(({ type }) => type === 'view');
        const text = JSON.stringify(
          updates.splice(0).filter(({ type }, index) => index >= last || !['view', 'card'].includes(type)),
        );
        const hidden = [...guests.map((other) => other.holder), ...sample.hiddenFrom(role, live, guest)];
        leaks.push(...hidden.filter((secret) => text.includes(secret)));
      }
      if (step % 100 > 0) continue;
      const replayed = replayLog(lines);
      expect([replayed.content, replayed.entries]).toEqual([live, lines.length]);
      expect(members).toMatchObject(replayed.members);
    }
    expect({ leaks, misfits }).toEqual({ leaks: [], misfits: [] });
    expect([...reached, ...lines.map((line) => JSON.parse(line).type)]).toEqual(
      expect.arrayContaining(sample.entries),
    );
    vi.restoreAllMocks();
  },
);
