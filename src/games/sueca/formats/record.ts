// The record of a match: the file that people keep and share. Reading one replays it.
import * as v from 'valibot';
import { nestsDeeperThan, parseJson } from '../../../core/json.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { DECK_SIZE, TOTAL_POINTS, type Card } from '../rules/cards.ts';
import { checkDeal, isDealOver } from '../rules/deal.ts';
import {
  dealerAfter,
  hasCards,
  mayAskRedeal,
  OPENING_SCORE,
  scoreAfter,
  type KeepsExtras,
  type Match,
  type MatchDeal,
} from '../rules/match.ts';
import { formatHands, parseCard, parseHands } from './notation.ts';
import type { Problem } from '../rules/problems.ts';
import {
  FORMAT,
  headerSchema,
  matchSchema,
  playedDealSchema,
  scoredDealSchema,
  VERSION,
} from './record-schema.ts';
import type { Rules } from '../rules/rules.ts';
import type { Seat } from '../rules/seats.ts';

export const MAX_RECORD_BYTES = 5_000_000;
const MAX_NESTING = 64;

function readShape<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): Result<v.InferOutput<Schema>, Problem> {
  const shape = v.safeParse(schema, input, { abortEarly: true });
  if (shape.success) return ok(shape.output);
  const [issue] = shape.issues;
  // Our own messages are bare ranges; the library's are English sentences.
  const expected = issue.message.startsWith('Invalid') ? (issue.expected ?? '') : issue.message;
  const field = v.getDotPath(issue) ?? '';
  return fail(
    issue.input === undefined ? { code: 'missing-field', field } : { code: 'bad-field', field, expected },
  );
}

function keeping(extras: Readonly<Record<string, unknown>>): KeepsExtras {
  return Object.keys(extras).length === 0 ? {} : { extras };
}

function readScoredDeal(input: unknown, dealerOnTurn: Seat): Result<MatchDeal, Problem> {
  const shape = readShape(scoredDealSchema, input);
  if (!shape.ok) return shape;
  const { dealer = dealerOnTurn, result, ...extras } = shape.value;
  if (result.sweep && result.points % TOTAL_POINTS !== 0) return fail({ code: 'bad-result' });
  return ok({ dealer, result, ...keeping(extras) });
}

function readPlayedDeal(input: unknown, rules: Rules): Result<MatchDeal, Problem> {
  const shape = readShape(playedDealSchema, input);
  if (!shape.ok) return shape;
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
  let score = OPENING_SCORE;
  for (const input of inputs) {
    const previous = deals.at(-1);
    if (previous && hasCards(previous) && !isDealOver(previous))
      return fail({ code: 'unfinished-deal', deal: deals.length });
    if (score.winner !== null) return fail({ code: 'after-match', deal: deals.length + 1 });
    const deal = readDeal(input, previous, rules);
    if (!deal.ok) return fail({ ...deal.problem, deal: deals.length + 1 });
    deals.push(deal.value);
    score = scoreAfter(score, deal.value, rules);
  }
  return ok(deals);
}

export function parseRecord(text: string): Result<Match, Problem> {
  if (text.length > MAX_RECORD_BYTES || new TextEncoder().encode(text).length > MAX_RECORD_BYTES)
    return fail({ code: 'too-large' });
  const json = parseJson(text);
  if (!json.ok) return fail({ code: 'not-json', ...json.problem });
  if (!v.is(headerSchema, json.value)) return fail({ code: 'not-a-record' });
  const { version } = json.value;
  if (typeof version === 'number' && version > VERSION) return fail({ code: 'newer-version', version });
  if (nestsDeeperThan(json.value, MAX_NESTING)) return fail({ code: 'too-deep' });
  const shape = readShape(matchSchema, json.value);
  if (!shape.ok) return shape;
  const { format: _format, version: _version, rules, players, deals: inputs, ...extras } = shape.value;
  const deals = readDeals(inputs, rules);
  return deals.ok
    ? ok({ rules, ...(players && { players }), deals: deals.value, ...keeping(extras) })
    : deals;
}

function writeDeal(deal: MatchDeal): object {
  if (!hasCards(deal)) return { dealer: deal.dealer, result: deal.result, ...deal.extras };
  const { dealer, trump, hands, play, redeal, extras } = deal;
  return { dealer, trump, hands: formatHands(hands), play, redeal, ...extras };
}

/** One line of JSON. */
export function formatRecord({ rules, players, deals, extras }: Match): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    rules,
    players,
    ...extras,
    deals: deals.map(writeDeal),
  });
}
