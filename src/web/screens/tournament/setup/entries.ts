// Who a list enters: pairs as they are written, or single players who are yet to get their partners.
import type { Listed } from '../../../../core/sheet/listed.ts';
import { PAIR_COUNT, type Entrant } from '../../../../events/tournament/model.ts';
import { readEntrants, readSingles } from '../../../../events/tournament/partners.ts';
import { pairMessages } from '../../../../messages/events/organising/pairs.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import type { Remark } from '../../../components/list-draft.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { nameOfPlayers } from '../pairs/entrant-dialog.tsx';
import { remarkOf } from '../remarks.ts';
import { draft } from './draft.ts';

export interface Entries {
  /** Empty until single players have been drawn. */
  readonly pairs: readonly Entrant[];
  readonly singles: readonly string[];
  readonly count: string;
  readonly remarks: readonly Remark[];
  /** Why the tournament cannot start. */
  readonly refusal: string | undefined;
}

export function pairsListed(lines: readonly Listed[]): Entries {
  const { pairs, problems } = readEntrants(lines);
  // A repeated pair is entered once, so only the number of pairs can stop the start.
  const refusal = problems.find(({ line }) => line === undefined);
  return {
    pairs,
    singles: [],
    count: pairs.length > 0 ? inLanguage(tournamentMessages).setup.count(pairs.length) : '',
    remarks: problems
      .filter(({ code }) => code !== 'too-few-pairs')
      .map((problem) => ({ ...remarkOf(problem), tone: 'warn' })),
    refusal: refusal && remarkOf(refusal).text,
  };
}

export function singlesListed(lines: readonly Listed[]): Entries {
  const labels = inLanguage(pairMessages).singles;
  const { players, repeated } = readSingles(lines);
  const [least, most] = [2 * PAIR_COUNT.min, 2 * PAIR_COUNT.max + 1];
  const fits = players.length >= least && players.length <= most;
  const partners = draft.value.partners ?? [];
  const drawn = partners.flatMap((pair) => [...pair.players, ...(pair.substitute ? [pair.substitute] : [])]);
  const holds = drawn.length === players.length && players.every((player) => drawn.includes(player));
  const count = `${labels.count(players.length)}${fits && players.length % 2 === 1 ? `. ${labels.odd}` : ''}`;
  return {
    pairs: holds ? partners.map((pair) => ({ ...pair, name: nameOfPlayers(pair.players) })) : [],
    singles: players,
    count: players.length > 0 ? count : '',
    remarks: repeated.map(({ line }) => ({ line, text: labels.repeated, tone: 'warn' })),
    refusal: fits ? undefined : labels.between(least, most),
  };
}
