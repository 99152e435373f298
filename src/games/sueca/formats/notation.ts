// Cards, hands and positions as text. Readers take either letter case; writers give capitals, highest first.
import { at, isOneOf } from '../../../core/lists.ts';
import { collect, fail, ok, type Result } from '../../../core/result.ts';
import { SUIT_SIGNS, SUITS, type Suit } from '../../cards/suits.ts';
import { HAND_SIZE, inSuit, isCard, rankOf, RANKS, sortCards, type Card } from '../rules/cards.ts';
import { checkPosition, type Position } from '../rules/position.ts';
import type { Problem } from '../rules/problems.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../rules/seats.ts';

export function parseSuit(text: string): Result<Suit, Problem> {
  const written = text.toUpperCase().replace(/[\ufe0e\ufe0f]$/, '');
  const suit = SUITS.find((known) => written === known || written === SUIT_SIGNS[known]);
  return suit === undefined ? fail({ code: 'bad-suit', text }) : ok(suit);
}

export function parseSeat(text: string): Result<Seat, Problem> {
  const seat = SEATS.find((known) => text === String(known));
  return seat === undefined ? fail({ code: 'bad-seat', text }) : ok(seat);
}

/** Reads rank then suit, in either case: `AS`, `7h`, `Q♦`. */
export function parseCard(text: string): Result<Card, Problem> {
  const written = text.trim();
  const suit = parseSuit(written.slice(1));
  const card = suit.ok ? written.charAt(0).toUpperCase() + suit.value : undefined;
  return isCard(card) ? ok(card) : fail({ code: 'bad-card', text });
}

/** Spades, hearts, diamonds and clubs between dots: `K.4.76.A7KJQ5`. */
export function parseHand(text: string): Result<Card[], Problem> {
  const suits = text.toUpperCase().split('.', SUITS.length + 1);
  // Well past any hand, so that a slightly wrong size gets its own message.
  if (suits.length !== SUITS.length || text.length > 5 * HAND_SIZE) return fail({ code: 'bad-hand', text });
  const cards: Card[] = [];
  for (const [index, ranks] of suits.entries()) {
    for (const rank of ranks.match(/10|[^]/gu) ?? []) {
      if (!isOneOf(RANKS, rank)) return fail({ code: 'bad-rank', text: rank });
      cards.push(`${rank}${at(SUITS, index)}`);
    }
  }
  return ok(sortCards(cards));
}

/** Writes a hand as `parseHand` reads it, each suit highest first. */
export function formatHand(cards: readonly Card[]): string {
  return SUITS.map((suit) => inSuit(sortCards(cards), suit).map(rankOf).join('')).join('.');
}

export function parseHands(text: string): Result<BySeat<readonly Card[]>, Problem> {
  const parts = text.split('/', SEATS.length + 1);
  if (parts.length !== SEATS.length) return fail({ code: 'bad-hands', text });
  const hands = collect(parts.map((part) => parseHand(part.trim())));
  return hands.ok ? ok(bySeat((seat) => at(hands.value, seat))) : hands;
}

export function formatHands(hands: BySeat<readonly Card[]>): string {
  return hands.map(formatHand).join('/');
}

/** `HAND/HAND/HAND/HAND TRUMP LEADER`, at the start of a trick. Further fields are ignored. */
export function parsePosition(line: string): Result<Position, Problem> {
  const [handsText, trumpText, leaderText] = line
    .trim()
    .split(/[\s,;"]+/, 4)
    .filter(Boolean);
  if (handsText === undefined || trumpText === undefined || leaderText === undefined) {
    return fail({ code: 'short-position', text: line });
  }
  const hands = parseHands(handsText);
  if (!hands.ok) return hands;
  const trump = parseSuit(trumpText);
  if (!trump.ok) return trump;
  const leader = parseSeat(leaderText);
  if (!leader.ok) return leader;
  const position = { hands: hands.value, trump: trump.value, trick: { leader: leader.value, cards: [] } };
  const problem = checkPosition(position);
  return problem === undefined ? ok(position) : fail(problem);
}

/** Writes a position as `parsePosition` reads it. Throws a `RangeError` in the middle of a trick. */
export function formatPosition({ hands, trump, trick }: Position): string {
  if (trick.cards.length > 0) throw new RangeError('only a position at the start of a trick can be written');
  return `${formatHands(hands)} ${trump} ${trick.leader}`;
}
