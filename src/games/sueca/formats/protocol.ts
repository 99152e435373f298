// The line that a bot is asked: SEAT DEALER SHOWN_TRUMP HAND PLAYED [KEY=VALUE…]
import { isWholeIn } from '../../../core/checks.ts';
import { isOneOf } from '../../../core/lists.ts';
import { collect, fail, ok, type Result } from '../../../core/result.ts';
import { DECK_SIZE } from '../rules/cards.ts';
import { OPENING_SCORE } from '../rules/match.ts';
import { formatHand, parseCard, parseHand, parseSeat } from './notation.ts';
import type { Problem } from '../rules/problems.ts';
import { BANDEIRAS, PRESETS, TARGET, TIES } from '../rules/rules.ts';
import { checkView, type View } from '../rules/view.ts';

type Facts = Pick<View, 'rules' | 'score'>;

const DEFAULT_FACTS: Facts = { rules: PRESETS.portugal, score: { games: OPENING_SCORE.games, ties: 0 } };

/** Undefined for a known key with a bad value. Unknown fields are ignored. */
function withField({ rules, score }: Facts, field: string): Facts | undefined {
  const [key, value = ''] = field.toLowerCase().split('=', 2);
  const [, even, odd] = /^(\d{1,2})-(\d{1,2})$/.exec(value) ?? [];
  const count = /^\d{1,4}$/.test(value) ? Number(value) : undefined;
  switch (key) {
    case 'bandeira':
      return isOneOf(BANDEIRAS, value) ? { rules: { ...rules, bandeira: value }, score } : undefined;
    case 'tie':
      return isOneOf(TIES, value) ? { rules: { ...rules, tie: value }, score } : undefined;
    case 'target':
      return count !== undefined && isWholeIn(count, TARGET)
        ? { rules: { ...rules, target: count }, score }
        : undefined;
    case 'games':
      return even === undefined
        ? undefined
        : { rules, score: { ...score, games: [Number(even), Number(odd)] } };
    case 'ties':
      return count === undefined ? undefined : { rules, score: { ...score, ties: count } };
    default:
      return { rules, score };
  }
}

function parseFacts(fields: readonly string[]): Result<Facts, Problem> {
  let facts = DEFAULT_FACTS;
  for (const field of fields) {
    const next = withField(facts, field);
    if (next === undefined) return fail({ code: 'bad-option', text: field });
    facts = next;
  }
  return ok(facts);
}

/** Reads a line of the bot protocol, and refuses one that no real deal could give. */
export function parseRequest(line: string): Result<View, Problem> {
  const [seatText = '', dealerText = '', trumpText = '', handText = '', playText, ...fields] = line
    .trim()
    .split(/\s+/);
  if (playText === undefined) return fail({ code: 'short-request', text: line });
  const seat = parseSeat(seatText);
  if (!seat.ok) return seat;
  const dealer = parseSeat(dealerText);
  if (!dealer.ok) return dealer;
  const trump = parseCard(trumpText);
  if (!trump.ok) return trump;
  const hand = parseHand(handText);
  if (!hand.ok) return hand;
  // One card past a whole deck is sure to repeat another, so no more need be read.
  const play = collect(playText === '-' ? [] : playText.split(',', DECK_SIZE + 1).map(parseCard));
  if (!play.ok) return play;
  const facts = parseFacts(fields);
  if (!facts.ok) return facts;
  const view = {
    seat: seat.value,
    dealer: dealer.value,
    trump: trump.value,
    hand: hand.value,
    play: play.value,
    ...facts.value,
  };
  const problem = checkView(view);
  return problem === undefined ? ok(view) : fail(problem);
}

function formatFacts({ rules, score }: Facts): string[] {
  return [
    `bandeira=${rules.bandeira}`,
    `tie=${rules.tie}`,
    `target=${rules.target}`,
    `games=${score.games.join('-')}`,
    `ties=${score.ties}`,
  ];
}

/** The line of the bot protocol for a view. Optional fields are written only where they differ from their defaults. */
export function formatRequest(view: View): string {
  const defaults = formatFacts(DEFAULT_FACTS);
  const fields = formatFacts(view).filter((field) => !defaults.includes(field));
  return [
    view.seat,
    view.dealer,
    view.trump,
    formatHand(view.hand),
    view.play.join(',') || '-',
    ...fields,
  ].join(' ');
}
