// One pair's rounds, for its page, its sheet and its calendar.
import { isolated } from '../../../../core/bidi.ts';
import { hasLeft, plannedRounds } from '../../../../events/tournament/draw.ts';
import {
  bracketOf,
  byesOf,
  isOpen,
  nameOf,
  pairsIn,
  seatRound,
  winnerOf,
  type Tournament,
} from '../../../../events/tournament/model.ts';
import { reversed } from '../../../../events/tournament/outcome.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { deskMessages } from '../../../../messages/events/organising/desk.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { placeOf, plannedName, scoreOf, whenOf } from '../board/words.ts';

export interface Stop {
  readonly round: number;
  readonly name: string;
  readonly when: string;
  /** Or the word for a bye, or for a round still to be drawn. */
  readonly opponent: string;
  readonly isBye?: boolean;
  /** The rest are of a match. Its score is from this pair's side. */
  readonly index?: number;
  readonly place?: string;
  readonly score?: string;
}

function mayPlayOn(tournament: Tournament, pair: number): boolean {
  const last = tournament.rounds.at(-1);
  if (hasLeft(tournament, pair)) return false;
  if (last?.stage !== 'knockout') return true;
  const bracket = bracketOf(last);
  const own = bracket.find((fixture) => pairsIn([fixture]).includes(pair));
  const playsForThird = bracket.length === 2 && tournament.settings.thirdPlace;
  return own !== undefined && (playsForThird || isOpen(own, last.stage) || winnerOf(own) === pair);
}

/** The rounds in which it plays or rests, and those to come in which it still may. */
export function itineraryOf(tournament: Tournament, pair: number): Stop[] {
  const { resting, thirdPlace } = inLanguage(boardMessages);
  const isIn = mayPlayOn(tournament, pair);
  return plannedRounds(tournament).flatMap((planned, round): Stop[] => {
    const [drawn, date] = [tournament.rounds[round], tournament.schedule.dates[round]];
    const stop = { round, name: plannedName(planned, round), when: date ? whenOf(date) : '' };
    if (drawn === undefined)
      return isIn ? [{ ...stop, opponent: inLanguage(deskMessages).paper.toBeDrawn }] : [];
    if (byesOf(drawn).includes(pair)) return [{ ...stop, opponent: resting, isBye: true }];
    const seated = seatRound(drawn, tournament.settings.tables).find(({ match }) =>
      pairsIn([match]).includes(pair),
    );
    if (seated === undefined) return [];
    const { a, b, outcome, forThird } = seated.match;
    return [
      {
        ...stop,
        ...(forThird && { name: thirdPlace }),
        opponent: isolated(nameOf(tournament, a === pair ? b : a)),
        index: seated.index,
        place: placeOf(seated),
        score: outcome ? scoreOf(a === pair ? outcome : reversed(outcome)) : '',
      },
    ];
  });
}
