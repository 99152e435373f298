// "Play my deal": a finished deal, with all that another person needs to meet the same cards and the same bots.
import * as v from 'valibot';
import { parseJson } from '../../../core/json.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Result } from '../../../core/result.ts';
import {
  formatLink,
  parseLink,
  versioned,
  type LinkFormat,
  type LinkProblem,
} from '../../../core/versioned.ts';
import { LEVELS, type Level } from '../bots/levels.ts';
import { DECK_SIZE } from '../rules/cards.ts';
import type { Deal } from '../rules/deal.ts';
import { hasCards } from '../rules/match.ts';
import { formatHands } from './notation.ts';
import { rulesSchema } from './record-schema.ts';
import { replayRecord } from './record.ts';
import type { Rules } from '../rules/rules.ts';
import type { View } from '../rules/view.ts';

export const MAX_NAME_LENGTH = 24;
/** The `engine` of a deal whose other seats were people, or bots that cannot be had again. */
export const OTHER_PLAYERS = 0;

export interface Challenge {
  /** Who sent it, or nothing. They sat in seat 0. */
  readonly name: string;
  readonly engine: number;
  readonly level: Level;
  readonly botSeed: string;
  readonly rules: Rules;
  /** The bots play to the score, so it travels too. */
  readonly score: View['score'];
  readonly deal: Deal;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(9999));
const fieldsSchema = v.tuple([
  v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  count,
  v.picklist(LEVELS),
  v.string(),
  v.tuple([v.unknown(), v.unknown(), v.unknown()]),
  v.tuple([count, count, count]),
  v.tuple([v.unknown(), v.unknown(), v.unknown(), v.string()]),
]);

/** The data is base64url, which also keeps the hands from a casual eye. */
function encode({ name, engine, level, botSeed, rules, score, deal }: Challenge): string {
  const fields = [
    // Without the half of an emoji that the cut may leave.
    name.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}$/u, ''),
    engine,
    level,
    botSeed,
    [rules.bandeira, rules.tie, rules.target],
    [...score.games, score.ties],
    [deal.dealer, deal.trump, formatHands(deal.hands), deal.play.join('')],
  ];
  const bytes = new TextEncoder().encode(JSON.stringify(fields));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function decodeBody(body: string): unknown {
  if (!/^[\w-]+$/.test(body) || body.length % 4 === 1) return undefined;
  const bytes = Uint8Array.from(atob(body.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );
  const json = parseJson(new TextDecoder().decode(bytes));
  return json.ok ? json.value : undefined;
}

function challengeOf(fields: v.InferOutput<typeof fieldsSchema>): Challenge | undefined {
  const [
    name,
    engine,
    level,
    botSeed,
    [bandeira, tie, target],
    [even, odd, ties],
    [dealer, trump, hands, play],
  ] = fields;
  // The record's reader already knows every way in which rules and a deal can be wrong.
  const rules = v.safeParse(rulesSchema, { bandeira, tie, target });
  if (!rules.success) return undefined;
  const match = replayRecord({
    rules: rules.output,
    deals: [{ dealer, trump, hands, play: play.match(/../g) }],
  });
  const deal = match.ok ? match.value.deals[0] : undefined;
  return deal && hasCards(deal) && deal.play.length === DECK_SIZE
    ? { name, engine, level, botSeed, rules: rules.output, score: { games: [even, odd], ties }, deal }
    : undefined;
}

const LINK: LinkFormat<Challenge> = {
  ...versioned<Challenge>({
    name: 'challenge-link',
    schema: v.pipe(
      v.string(),
      v.transform(decodeBody),
      fieldsSchema,
      v.transform(challengeOf),
      v.custom<Challenge>((challenge) => challenge !== undefined),
    ),
    encode,
  }),
  checkOf: (_, data) =>
    seededRandom(data)
      .between(0, 36 ** 6 - 1)
      .toString(36),
};

export function formatChallenge(challenge: Challenge): string {
  return formatLink(LINK, challenge);
}

export function parseChallenge(text: string): Result<Challenge, LinkProblem> {
  return parseLink(LINK, text);
}
