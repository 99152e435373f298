import type { Language } from '../../core/language.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import { beforeLastDeal, outcomeOf, scoreOf, type Match } from '../../games/sueca/rules/match.ts';
import { otherPair, type ByPair, type Pair } from '../../games/sueca/rules/seats.ts';
import { gamesForDeal, isBandeira } from '../../games/sueca/rules/worth.ts';
import { clubTableMessages } from '../online/club-tables.ts';
import { tableMessages } from './table.ts';

/** How the match's last deal ended, as the pair `us` would say it or, given the `pairs`' names, as an onlooker would. Empty if it has not. */
export function describeLastDeal(match: Match, us: Pair, language: Language, pairs?: ByPair<string>): string {
  const messages = tableMessages[language];
  const last = match.deals.at(-1);
  const result = last && outcomeOf(last);
  if (result === undefined) return '';
  if (match.rules.fixedDeals !== undefined) {
    const points = [result.points, TOTAL_POINTS - result.points] as const;
    return clubTableMessages[language].cardPoints(points[us], points[otherPair(us)]);
  }
  const { ties } = scoreOf(beforeLastDeal(match));
  const games = gamesForDeal(result, match.rules, ties);
  if (games[0] === games[1]) {
    const [next] = gamesForDeal({ points: TOTAL_POINTS / 2 + 1 }, match.rules, ties + 1);
    return next > 1 ? `${messages.dealTied} ${messages.raised(next)}` : messages.dealTied;
  }
  const winner = games[us] > 0 ? us : otherPair(us);
  if (result.revoke !== undefined) return messages.revoked(winner === us, games[winner]);
  const points = winner === 0 ? result.points : TOTAL_POINTS - result.points;
  const figures = [points, TOTAL_POINTS - points, games[winner]] as const;
  const won = pairs
    ? messages.dealWonBy(pairs[winner], ...figures)
    : messages.dealWon(winner === us, ...figures);
  return isBandeira(result, match.rules) ? `${messages.bandeira} ${won}` : won;
}
