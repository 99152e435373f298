import { expect, test } from 'vitest';
import { randomDeal } from '../../../../test/support/sueca.ts';
import { times } from '../../../core/lists.ts';
import { loadView } from '../engine/imagine.ts';
import { parseRequest } from '../formats/protocol.ts';
import { dealAfter } from '../rules/deal.ts';
import { viewOf } from '../rules/view.ts';
import { followsConventions, occasionsIn } from './conventions.ts';
import { breachesIn, holdCourteousContest } from './courtesy.ts';
import { thinkableMoves } from './search.ts';
import { seededRandom } from '../../../core/random.ts';

function breaking(convention, line) {
  const view = parseRequest(line);
  expect(view).toMatchObject({ ok: true });
  const occasion = occasionsIn(view.value).find((found) => found.convention === convention);
  return occasion?.breaking.join(' ') ?? '';
}

// Hearts are trumps throughout. Here seat 2 trumps the second round of clubs and leads a diamond.
const RUFFED = 'AC,2C,3C,4C,5C,6C,2H,QC,2D,3D,AD,4D';

test.each([
  ['spare', 'last, after the partner’s ace', '0 0 5H .A5.K432.7432 2S,AS,3S', 'AH 5H'],
  ['spare', 'not with an opponent who may trump', '0 1 6H .A5.K432.7432 AS,3S', ''],
  ['spare', 'not when the opponents are winning', '0 0 5H .A5.K432.7432 2S,3S,AS', ''],
  ['load', 'with a king that could be beaten', '0 0 5H K4.A5.K43.743 2S,AS,3S', '4S'],
  ['load', 'when discarding', '0 0 5H .A5.K432.A432 2S,AS,3S', '5H 4D 3D 2D 4C 3C 2C'],
  ['load', 'not with the best card left', '0 0 5H 74.A5.K43.743 2S,AS,3S', ''],
  ['load', 'not with a trump', '0 0 5H K4.K5.K43.743 2H,AH,3H', ''],
  ['load', 'not while the trick may be trumped', '0 1 6H K4.A5.K43.743 AS,3S', ''],
  ['no-gifts', 'following suit', '0 0 5H KQ4.A5.K43.74 AS,2S,3S', 'KS QS'],
  ['no-gifts', 'discarding', '0 0 5H .5.AK432.7432 2S,3S,AH', 'AD 7C'],
  ['no-gifts', 'not before the partner has played', '0 2 6H KQ4.A5.K43.74 AS', ''],
  ['no-gifts', 'not where the trick can be won', '0 0 5H KQ4.A5.K43.74 JS,2S,3S', ''],
  ['return', 'but for a master card', `0 3 6H A4.3.K5.KJ ${RUFFED}`, '4S 3H KD 5D'],
  ['return', 'not after a discard', '0 3 6H A4.3.K5.KJ AC,2C,3C,4C,7C,6C,2S,QC,AD,2D,3D,4D', ''],
  ['ace', 'in a fresh plain suit', '0 3 6H A7K4.A5.K43.4 -', 'KS 4S'],
  ['ace', 'not once the suit has been led', '0 3 6H AK4.A5.K43.4 7S,2S,3S,5S', ''],
  ['seven', 'with the ace out', '0 3 6H A7.75.743.432 -', '7D'],
  ['seven', 'not once the ace has gone', '0 3 6H A7.75.74.432 AD,2D,3D,5D', ''],
  ['equals', 'among neighbours', '0 3 6H 6542.KJ.Q6.53 -', '6S 5S'],
  ['equals', 'across a card that has gone', '0 3 6H 64.KJ.Q62.A3 AS,2S,5S,3S', '6S'],
  ['equals', 'not across the card to beat', '0 2 6H 53.KJ.Q6.AK62 4S', ''],
])('%s: %s', (convention, _, line, cards) => {
  expect(breaking(convention, line)).toBe(cards);
});

const views = times(12, (seed) => randomDeal(seed)).flatMap((deal) =>
  times(36, (index) => viewOf(dealAfter(deal, index))),
);

test('some card keeps every convention at once, and the search always tries one', () => {
  for (const view of views) {
    const breaches = breachesIn(view);
    const keepers = thinkableMoves(view, loadView(view)).filter((move) => breaches(move).length === 0);
    expect(keepers).not.toEqual([]);
  }
});

test('a card that keeps them lasts to the end of a contest that it loses', () => {
  const view = parseRequest('0 0 5H KQ4.A5.K43.74 AS,2S,3S').value;
  // Paid for giving points away.
  const terms = { random: seededRandom(1), payoff: ({ points }) => -points, effort: 0.5, company: 'bots' };
  const { entrants } = holdCourteousContest(view, loadView(view), terms);
  expect(entrants.flatMap(({ move }) => move.cards)).toContain('4S');
  expect(new Set(entrants.map(({ payoffs }) => payoffs.length)).size).toBe(1);
});

test('only level 4 follows them, and only since engine 3', () => {
  const bot = (level, engine) => ({ name: 'Bento', bot: { level, engine } });
  const players = [bot(4, 3), bot(3, 3), bot(4, 2), { name: 'Ana' }, undefined];
  expect(players.map((player) => followsConventions(player))).toEqual([true, false, false, false, false]);
});
