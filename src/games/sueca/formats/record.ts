// The record of a match: the file that people keep and share. Reading one replays it.
import { fail, ok, type Result } from '../../../core/result.ts';
import { formatFile, parseFile, readShape, type FormatProblem } from '../../../core/versioned.ts';
import { DECK_SIZE, TOTAL_POINTS, type Card } from '../rules/cards.ts';
import { checkDeal, isDealOver } from '../rules/deal.ts';
import {
  dealerAfter,
  hasCards,
  mayAskRedeal,
  OPENING_SCORE,
  scoreAfter,
  type Match,
  type MatchDeal,
} from '../rules/match.ts';
import { fieldsInExtras, fieldsOutOfExtras, keeping } from './extras.ts';
import { formatHands, parseCard, parseHands } from './notation.ts';
import type { Problem } from '../rules/problems.ts';
import type { RecordData } from './record-data.ts';
import { playedDealSchema, RECORD, scoredDealSchema, TOO_DEEP } from './record-schema.ts';
import type { Rules } from '../rules/rules.ts';
import type { Seat } from '../rules/seats.ts';

export const MAX_RECORD_BYTES = 5_000_000;

function problemOf(problem: FormatProblem): Problem {
  if (problem.code === 'other-format') return { code: 'not-a-record' };
  if (problem.code !== 'bad-field' || problem.field !== 'data') return problem;
  return problem.expected === TOO_DEEP ? { code: 'too-deep' } : { ...problem, field: '' };
}

function readScoredDeal(input: unknown, dealerOnTurn: Seat): Result<MatchDeal, Problem> {
  const shape = readShape(scoredDealSchema, input);
  if (!shape.ok) return fail(problemOf(shape.problem));
  const { dealer = dealerOnTurn, result, ...extras } = shape.value;
  if (result.sweep && result.points % TOTAL_POINTS !== 0) return fail({ code: 'bad-result' });
  return ok({ dealer, result, ...keeping(extras) });
}

function readPlayedDeal(input: unknown, rules: Rules): Result<MatchDeal, Problem> {
  const shape = readShape(playedDealSchema, input);
  if (!shape.ok) return fail(problemOf(shape.problem));
  const { dealer, trump: trumpText, hands: handsText, play: playTexts, redeal, ...extras } = shape.value;
  const trump = parseCard(trumpText);
  if (!trump.ok) return trump;
  const hands = parseHands(handsText);
  if (!hands.ok) return hands;
  const play: Card[] = [];
  for (const text of playTexts.slice(0, DECK_SIZE + 1)) {
    const card = parseCard(text);
    if (!card.ok) return fail({ ...card.problem, index: play.length });
    play.push(card.value);
  }
  const deal = { dealer, trump: trump.value, hands: hands.value, play, ...keeping(extras) };
  const problem = checkDeal(deal);
  if (problem !== undefined) return fail(problem);
  if (redeal === undefined) return ok(deal);
  return mayAskRedeal(deal, redeal, rules)
    ? ok({ ...deal, redeal })
    : fail({ code: 'no-redeal', seat: redeal });
}

function readDeal(input: unknown, previous: MatchDeal | undefined, rules: Rules): Result<MatchDeal, Problem> {
  const expected = previous && dealerAfter(previous);
  const isScored = typeof input === 'object' && input !== null && 'result' in input && !('hands' in input);
  const deal = isScored ? readScoredDeal(input, expected ?? 3) : readPlayedDeal(input, rules);
  if (!deal.ok || expected === undefined || deal.value.dealer === expected) return deal;
  return fail({ code: 'wrong-dealer', seat: deal.value.dealer, expected });
}

function readDeals(inputs: readonly unknown[], rules: Rules): Result<MatchDeal[], Problem> {
  const deals: MatchDeal[] = [];
  let [score, played] = [OPENING_SCORE, 0];
  for (const input of inputs) {
    const previous = deals.at(-1);
    if (previous && hasCards(previous) && !isDealOver(previous))
      return fail({ code: 'unfinished-deal', deal: deals.length });
    const isOver = rules.fixedDeals === undefined ? score.winner !== null : played >= rules.fixedDeals;
    if (isOver) return fail({ code: 'after-match', deal: deals.length + 1 });
    const deal = readDeal(input, previous, rules);
    if (!deal.ok) return fail({ ...deal.problem, deal: deals.length + 1 });
    deals.push(deal.value);
    if (!('redeal' in deal.value)) played++;
    score = scoreAfter(score, deal.value, rules);
  }
  return ok(deals);
}

export function replayRecord({
  rules,
  players,
  deals: inputs,
  ...extras
}: RecordData): Result<Match, Problem> {
  const deals = readDeals(inputs, rules);
  return deals.ok
    ? ok({ rules, ...(players && { players }), deals: deals.value, ...keeping(extras) })
    : deals;
}

/**
 * Reads a record and replays it, so a match that comes back is a legal one. Beyond its rules, players, cards and
 * results, all that a match or a deal holds is in its `extras`, such as `proof` and `viewer`.
 */
export function parsePlainRecord(text: string): Result<Match, Problem> {
  if (text.length > MAX_RECORD_BYTES || new TextEncoder().encode(text).length > MAX_RECORD_BYTES)
    return fail({ code: 'too-large' });
  const data = parseFile(RECORD, text, 'inline');
  return data.ok ? replayRecord(data.value) : fail(problemOf(data.problem));
}

export function parseRecord(text: string): Result<Match, Problem> {
  const match = parsePlainRecord(text);
  return match.ok ? ok(fieldsOutOfExtras(match.value)) : match;
}

function writeDeal(deal: MatchDeal): object {
  if (!hasCards(deal)) return { dealer: deal.dealer, result: deal.result, ...deal.extras };
  const { dealer, trump, hands, play, redeal, extras } = deal;
  return { dealer, trump, hands: formatHands(hands), play, redeal, ...extras };
}

/** A match's record, as one line of JSON. The `extras` of the match and of each deal are written too. */
export function formatRecord(match: Match): string {
  const { rules, players, deals, extras } = fieldsInExtras(match);
  return formatFile(RECORD, { rules, players, ...extras, deals: deals.map(writeDeal) }, 'inline');
}
