import type { VNode } from 'preact';
import type { Scoreboard } from '../../../games/sueca/rules/scene.ts';
import type { ByPair } from '../../../games/sueca/rules/seats.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { Score } from '../../components/card-table/score.tsx';
import { inLanguage } from '../../storage/settings.ts';

/** The games in figures that can be read across a table, over the drawing that players keep. */
export function PadScore({
  score,
  pairs,
}: {
  readonly score: Scoreboard;
  readonly pairs: ByPair<string>;
}): VNode {
  const { us, them } = inLanguage(tableMessages);
  const side = (word: string, pair: string, games: number): VNode => (
    <p>
      <b class="figure">{games}</b> {pair === word ? word : `${word}: ${pair}`}
    </p>
  );
  return (
    <>
      <div class="row even pad-games">
        {side(us, pairs[0], score.ours)}
        {side(them, pairs[1], score.theirs)}
      </div>
      <Score {...score} />
    </>
  );
}
