// Equally likely layouts, drawn without the engine, so that its figures are checked by other code than its own.
import type { Random } from '../src/core/random.ts';
import { suitOf, type Card } from '../src/games/sueca/rules/cards.ts';
import { positionOf, type Deal } from '../src/games/sueca/rules/deal.ts';
import type { Position } from '../src/games/sueca/rules/position.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../src/games/sueca/rules/seats.ts';
import { turnOf, voidsOf } from '../src/games/sueca/rules/view.ts';

interface Room {
  /** The cards that the seat on turn cannot see. */
  readonly unseen: readonly Card[];
  /** How many of them each seat holds. */
  readonly counts: BySeat<number>;
  readonly mayHold: (seat: Seat, card: Card) => boolean;
}

function roomIn(deal: Deal): Room {
  const [{ hands }, viewer, voids] = [positionOf(deal), turnOf(deal), voidsOf(deal)];
  return {
    unseen: hands.filter((_, seat) => seat !== viewer).flat(),
    counts: bySeat((seat) => (seat === viewer ? 0 : hands[seat].length)),
    mayHold: (seat, card) =>
      !voids[seat].includes(suitOf(card)) && (card !== deal.trump || seat === deal.dealer),
  };
}

/** The ways to deal `cards` from each one on, into the places that are left. */
function wayCounter(
  cards: readonly Card[],
  { mayHold }: Room,
): (from: number, counts: BySeat<number>) => number {
  const known = new Map<string, number>();
  return function ways(from, counts): number {
    const [card, key] = [cards[from], counts.join()];
    if (counts.some((count) => count < 0)) return 0;
    if (card === undefined) return 1;
    const found =
      known.get(key) ??
      SEATS.reduce<number>(
        (total, seat) => total + (mayHold(seat, card) ? ways(from + 1, less(counts, seat)) : 0),
        0,
      );
    known.set(key, found);
    return found;
  };
}

function less(counts: BySeat<number>, holder: Seat): BySeat<number> {
  return bySeat((seat) => counts[seat] - Number(seat === holder));
}

/** The exact share of the layouts in which each seat holds the card. */
export function evenChances(deal: Deal, card: Card): BySeat<number> {
  const room = roomIn(deal);
  const ways = wayCounter([card, ...room.unseen.filter((other) => other !== card)], room);
  const all = ways(0, room.counts);
  return bySeat((seat) => (room.mayHold(seat, card) ? ways(1, less(room.counts, seat)) / all : 0));
}

export function evenLayouts(deal: Deal, random: Random): () => Position {
  const [room, position, viewer] = [roomIn(deal), positionOf(deal), turnOf(deal)];
  const ways = wayCounter(room.unseen, room);
  return () => {
    const hands = bySeat((seat) => (seat === viewer ? [...position.hands[seat]] : []));
    let { counts } = room;
    for (const [place, card] of room.unseen.entries()) {
      let ticket = random.between(1, ways(place, counts));
      for (const seat of SEATS) {
        ticket -= room.mayHold(seat, card) ? ways(place + 1, less(counts, seat)) : 0;
        if (ticket > 0) continue;
        hands[seat].push(card);
        counts = less(counts, seat);
        break;
      }
    }
    return { ...position, hands };
  };
}
