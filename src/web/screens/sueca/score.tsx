import type { VNode } from 'preact';
import type { Match } from '../../../games/sueca/rules/match.ts';
import { scoreboardOf } from '../../../games/sueca/rules/scene.ts';
import type { Pair } from '../../../games/sueca/rules/seats.ts';
import { Score as Drawn } from '../../components/card-table/score.tsx';

export function Score({ match, us }: { readonly match: Match; readonly us: Pair }): VNode {
  return <Drawn {...scoreboardOf(match, us)} />;
}
