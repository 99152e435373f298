import { fail, ok, type Result } from '../../../core/result.ts';
import type { Suit } from '../../cards/suits.ts';
import { HAND_SIZE, type Card } from './cards.ts';
import type { CardProblem } from './problems.ts';
import { bySeat, SEATS, type BySeat } from './seats.ts';
import { isComplete, playableCards, playsIn, turnIn, winnerOf, type Trick } from './trick.ts';

/** All four hands, open, at any point of a deal. */
export interface Position {
  readonly hands: BySeat<readonly Card[]>;
  readonly trump: Suit;
  /** The trick in progress, of up to three cards, which are no longer in the hands. */
  readonly trick: Trick;
}

/** The cards that the seat on turn may play. */
export function legalCards({ hands, trick }: Position): readonly Card[] {
  return playableCards(hands[turnIn(trick)], trick);
}

/** The one legality check, behind both playing a card and reading a record. */
export function tryCard(position: Position, card: Card): Result<Position, CardProblem> {
  const { hands, trump, trick } = position;
  const seat = turnIn(trick);
  if (!hands[seat].includes(card)) return fail({ code: 'not-held', card, seat });
  if (!legalCards(position).includes(card)) return fail({ code: 'revoke', card, seat });
  const next = { leader: trick.leader, cards: [...trick.cards, card] };
  return ok({
    hands: bySeat((holder) =>
      holder === seat ? hands[seat].filter((held) => held !== card) : hands[holder],
    ),
    trump,
    trick: isComplete(next) ? { leader: winnerOf(next, trump), cards: [] } : next,
  });
}

/** The position after the seat on turn plays this card. Throws a `RangeError` if it may not. */
export function afterCard(position: Position, card: Card): Position {
  const next = tryCard(position, card);
  if (!next.ok) throw new RangeError(`${card} cannot be played: ${next.problem.code}`);
  return next.value;
}

export function firstRepeated(cards: readonly Card[]): Card | undefined {
  return cards.find((card, index) => cards.indexOf(card) !== index);
}

/** What is wrong with four hands that should hold `size` cards each. */
export function checkHands(hands: BySeat<readonly Card[]>, size: number): CardProblem | undefined {
  const seat = SEATS.find((holder) => hands[holder].length !== size);
  if (seat !== undefined) return { code: 'hand-size', seat, size: hands[seat].length, expected: size };
  const card = firstRepeated(hands.flat());
  return card === undefined ? undefined : { code: 'repeated-card', card };
}

/** The hands as they were when the trick in progress began. */
export function handsAtLead({ hands, trick }: Position): BySeat<readonly Card[]> {
  const down = playsIn([trick]);
  return bySeat((seat) => [
    ...hands[seat],
    ...down.filter((play) => play.seat === seat).map(({ card }) => card),
  ]);
}

export function checkPosition(position: Position): CardProblem | undefined {
  const hands = handsAtLead(position);
  const sizes = hands.map((hand) => hand.length).toSorted((a, b) => a - b);
  // The middle size, so that the odd hand out is the one named.
  const problem = checkHands(hands, Math.max(1, Math.min(HAND_SIZE, sizes[1] ?? 0)));
  const { trump, trick } = position;
  const start: Position = { hands, trump, trick: { leader: trick.leader, cards: [] } };
  return problem ?? checkPlay(start, trick.cards)?.problem;
}

/** The first card that cannot be played, if any. */
export function checkPlay(
  start: Position,
  play: readonly Card[],
): { index: number; problem: CardProblem } | undefined {
  let position = start;
  for (const [index, card] of play.entries()) {
    const next = tryCard(position, card);
    if (!next.ok)
      return { index, problem: play.indexOf(card) < index ? { code: 'repeated-card', card } : next.problem };
    position = next.value;
  }
  return undefined;
}
