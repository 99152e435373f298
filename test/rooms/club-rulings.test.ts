// A founder who rules at random, between matches that are really played, can break no event.
import { expect, test } from 'vitest';
import { pick } from '../../src/core/draws.ts';
import { times } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { pendingPlayOffs } from '../../src/events/tournament/final-ranking.ts';
import { replayLog } from '../../src/server/modules/log.ts';
import { memoryEvent, tournament } from '../support/memory-event.ts';

const PAIRS = 5;
const SCORES = [[], [null, 0], [null, null], [60, 60], [30, 90]];
const DEALS = { match: { kind: 'deals', deals: 1 }, ranking: ['points', 'play-off'] };

function rulingsOn({ tables, tournament: drawn }, random) {
  const [pair, other] = times(2, () => random.between(0, PAIRS));
  const [member, isSo] = [random.between(1, 2 * PAIRS + 2), random.between(0, 2) === 0];
  const round = random.between(0, (drawn?.rounds.length ?? 4) - 1);
  const { a, b, outcome: was } = drawn ? pick(random, drawn.rounds[round].fixtures) : { a: pair };
  const score = pick(random, SCORES);
  const outcome = score.length > 0 ? { score } : undefined;
  const result = { kind: 'result', round, a: a ?? pair, b: b ?? other, outcome, was, redraws: !isSo };
  return [
    { kind: 'cancel', isCancelled: isSo },
    { kind: 'cancel', isCancelled: false },
    { kind: 'withdraw', pair, isOut: isSo },
    { kind: 'substitute', pair, place: other % 2, member: isSo ? null : member },
    { kind: pick(random, ['call', 'replay']), code: tables[0]?.code ?? '0'.repeat(16) },
    { kind: 'annul', round, a: pair, absent: isSo ? [true, false] : undefined },
    { kind: 'penalty', penalty: { pair, points: 3, scored: 0, reason: '' }, redraws: true },
    ...times(3, () => result),
  ];
}

test.each([
  ['duplicate', { kind: 'duplicate', rounds: 4, deals: 1 }],
  ['round-robin', tournament({}, DEALS)],
  ['groups', tournament({ format: 'groups', groupSize: 3, advance: 2, thirdPlace: true }, DEALS)],
  ['knockout', tournament({ format: 'knockout', redraw: true, thirdPlace: true }, DEALS)],
  ['swiss', tournament({ format: 'swiss', swissRounds: 3 }, DEALS)],
])('%s: nobody has two tables, the log replays, and the event can be finished', async (name, plan) => {
  const random = seededRandom(`${process.env.TEST_SEED ?? 1} ${name}`);
  const { see, rule, play, playOn, lines } = await memoryEvent(plan, 2 * PAIRS, { onlookers: 2 });
  for (let step = 1; step <= 150; step++) {
    const event = await see();
    const seated = event.tables.flatMap(({ seats, gaveUp }) =>
      seats.filter((id) => id && !gaveUp.includes(id)),
    );
    expect(seated).toEqual([...new Set(seated)]);
    const whole = event.tables.find(({ gaveUp }) => gaveUp.length === 0);
    if (step % 25 === 0 && whole) await play(whole);
    expect(await rule(pick(random, rulingsOn(event, random)))).not.toBe('malformed');
  }
  await rule({ kind: 'cancel', isCancelled: false });
  let event = await playOn();
  const level = () => event.tournament && pendingPlayOffs(event.tournament)[0];
  for (; level(); event = await playOn()) await rule({ kind: 'play-off', order: level(), redraws: true });
  expect([event.phase, replayLog(lines).content.events[0].played]).toEqual(['over', event.played]);
});
