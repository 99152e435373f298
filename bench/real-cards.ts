import { times } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { prizeEquity } from '../src/games/poker/prizes.ts';
import { drawNext } from '../src/events/tournament/changes.ts';
import { standingsOf } from '../src/events/tournament/draw.ts';
import { playOpenMatches, startTournament } from '../test/support/tournament.ts';
import { timed } from './measure.ts';
import { report } from './report.ts';

const PAIRS = 128;
const SWISS_ROUNDS = 9;

export function benchRealCards(): void {
  const random = seededRandom(1);
  const league = playOpenMatches(startTournament(PAIRS), random);
  report(
    'tournament: pair and rank a round robin of 128, ms',
    timed(() => [startTournament(PAIRS), standingsOf(league)]),
    { atMost: 500 },
  );
  let swiss = startTournament(PAIRS, { format: 'swiss', swissRounds: SWISS_ROUNDS });
  const draws = times(SWISS_ROUNDS - 1, () => {
    const played = playOpenMatches(swiss, random);
    return timed(() => (swiss = drawNext(played)));
  });
  report('tournament: slowest Swiss round of 128, ranking included, ms', Math.max(...draws), { atMost: 500 });
  const stacks = times(10, (player) => 100 * (player + 1));
  report(
    'poker: prize equity of ten players, ms',
    timed(() => prizeEquity(stacks, stacks.toReversed())),
    { atMost: 100 },
  );
}
