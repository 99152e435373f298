// "Play my deal": a finished deal, with all that another person needs to meet the same cards and the same bots.
import * as v from 'valibot';
import { parseJson } from '../../../core/json.ts';
import { seededRandom } from '../../../core/random.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { LEVELS, type Level } from '../bots/levels.ts';
import { DECK_SIZE } from '../rules/cards.ts';
import type { Deal } from '../rules/deal.ts';
import { hasCards } from '../rules/match.ts';
import { formatHands } from './notation.ts';
import { FORMAT, VERSION } from './record-schema.ts';
import { parseRecord } from './record.ts';
import type { Rules } from '../rules/rules.ts';
import type { View } from '../rules/view.ts';

const LINK_VERSION = 1;
const MAX_LENGTH = 4000;
export const MAX_NAME_LENGTH = 24;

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

/** Catches a link cut short or mistyped. It is no defence against a forger, who gains nothing. */
function checksumOf(body: string): string {
  return seededRandom(body)
    .between(0, 36 ** 6 - 1)
    .toString(36);
}

/** `VERSION.BODY.CHECKSUM`, safe in a URL. The body is base64url, which also keeps the hands from a casual eye. */
export function formatChallenge({ name, engine, level, botSeed, rules, score, deal }: Challenge): string {
  const fields = [
    name.slice(0, MAX_NAME_LENGTH),
    engine,
    level,
    botSeed,
    [rules.bandeira, rules.tie, rules.target],
    [...score.games, score.ties],
    [deal.dealer, deal.trump, formatHands(deal.hands), deal.play.join('')],
  ];
  const bytes = new TextEncoder().encode(JSON.stringify(fields));
  const body = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${LINK_VERSION}.${body}.${checksumOf(body)}`;
}

function decodeBody(body: string): unknown {
  if (!/^[\w-]+$/.test(body) || body.length % 4 === 1) return undefined;
  const bytes = Uint8Array.from(atob(body.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );
  const json = parseJson(new TextDecoder().decode(bytes));
  return json.ok ? json.value : undefined;
}

export function parseChallenge(text: string): Result<Challenge, 'damaged' | 'newer-version'> {
  const [version = '', body = '', checksum] = text.slice(0, MAX_LENGTH).split('.');
  if (/^\d{1,3}$/.test(version) && Number(version) > LINK_VERSION) return fail('newer-version');
  const fields =
    version === String(LINK_VERSION) && checksum === checksumOf(body) ? decodeBody(body) : undefined;
  if (!v.is(fieldsSchema, fields)) return fail('damaged');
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
  const deals = [{ dealer, trump, hands, play: play.match(/../g) }];
  const match = parseRecord(
    JSON.stringify({ format: FORMAT, version: VERSION, rules: { bandeira, tie, target }, deals }),
  );
  const deal = match.ok ? match.value.deals[0] : undefined;
  if (!match.ok || deal === undefined || !hasCards(deal) || deal.play.length !== DECK_SIZE)
    return fail('damaged');
  return ok({
    name,
    engine,
    level,
    botSeed,
    rules: match.value.rules,
    score: { games: [even, odd], ties },
    deal,
  });
}
