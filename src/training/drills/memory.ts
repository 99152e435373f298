// Tricks go by, and then come three questions on what any player should have kept in mind.
import * as v from 'valibot';
import { requireWhole, type Range } from '../../core/checks.ts';
import { pick } from '../../core/draws.ts';
import { at } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { SUITS, type Suit } from '../../games/cards/suits.ts';
import { inSuit, RANKS, suitOf } from '../../games/sueca/rules/cards.ts';
import { tricksOf, type PublicDeal } from '../../games/sueca/rules/deal.ts';
import { SEATS, type BySeat, type Seat } from '../../games/sueca/rules/seats.ts';
import { pointsTaken, winnerOf, type Trick } from '../../games/sueca/rules/trick.ts';
import { playsOf, voidsOf } from '../../games/sueca/rules/view.ts';
import { casualDeal } from './casual-play.ts';
import { CARD_INTERVAL, within } from './limits.ts';

export const TRICKS: Range = { min: 1, max: 9 };
export const MEMORY_ROUNDS = 3;

export interface MemorySettings {
  readonly tricks: number;
  /** Milliseconds a card. */
  readonly interval: number;
}

export const DEFAULT_MEMORY: MemorySettings = { tricks: 4, interval: 1200 };

export const memorySchema: v.GenericSchema<unknown, MemorySettings> = v.object({
  tricks: within(TRICKS),
  interval: within(CARD_INTERVAL),
});

/** A trick, and how things stood after it. */
export interface Tally {
  readonly trick: Trick;
  readonly winner: Seat;
  /** Of seats 0 and 2. */
  readonly points: number;
  /** Not yet played, by anyone. */
  readonly trumps: number;
}

export interface MemoryRound {
  readonly deal: PublicDeal;
  readonly tallies: readonly Tally[];
  readonly points: number;
  readonly trumps: number;
  /** The suit asked about, and the seats that have failed to follow it. */
  readonly suit: Suit;
  readonly voids: readonly Seat[];
}

function talliesOf(deal: PublicDeal): Tally[] {
  const trump = suitOf(deal.trump);
  return tricksOf(deal).done.map((trick, index, done) => ({
    trick,
    winner: winnerOf(trick, trump),
    points: pointsTaken(done.slice(0, index + 1), trump)[0],
    trumps: RANKS.length - inSuit(deal.play.slice(0, (index + 1) * SEATS.length), trump).length,
  }));
}

export function drawMemory(tricks: number, random: Random): MemoryRound {
  const { dealer, trump, play } = casualDeal(random, requireWhole('tricks', tricks, TRICKS) * SEATS.length);
  const deal = { dealer, trump, play };
  const [tallies, lacking] = [talliesOf(deal), voidsOf(deal)];
  const led = SUITS.filter((suit) => playsOf(deal).some((played) => played.led === suit));
  const failed = led.filter((suit) => lacking.flat().includes(suit));
  // Voids are rare early on, and "nobody" must not be a safe guess.
  const suit = pick(random, failed.length > 0 ? failed : led);
  const { points, trumps } = at(tallies, tricks - 1);
  return { deal, tallies, points, trumps, suit, voids: SEATS.filter((seat) => lacking[seat].includes(suit)) };
}

export function namesTheVoids({ voids }: MemoryRound, seats: readonly number[]): boolean {
  return SEATS.every((seat) => voids.includes(seat) === seats.includes(seat));
}

/** The answers are the points, the trumps, and then each seat named. */
export function markMemory(round: MemoryRound, [points, trumps, ...named]: readonly number[]): boolean[] {
  return [points === round.points, trumps === round.trumps, namesTheVoids(round, named)];
}

/** The seats as points of the compass, anticlockwise. */
export const COMPASS: BySeat<string> = ['S', 'E', 'N', 'W'];
const SEAT_WORDS: BySeat<RegExp> = [
  /^(s|sul|south)$/,
  /^(e|l|l?este|east)$/,
  /^(n|norte|north)$/,
  /^(w|o|oeste|west)$/,
];
const NOBODY = /^(-|0|ningu[eé]m|nenhum|nobody|none)$/;

/** Reads points of the compass, in Portuguese or English, as initials or in full. */
export function parseSeats(text: string): Seat[] | undefined {
  const plain = text.trim().toLowerCase();
  if (NOBODY.test(plain)) return [];
  // Between two names in full, "e" is the Portuguese "and", not East.
  const words = plain.replaceAll(/(?<=[a-z]{3}) e (?=[a-z]{3})| and /g, ' ').split(/[\s,;+]+/);
  const seats = words.map((word) => SEATS.find((seat) => SEAT_WORDS[seat].test(word)));
  return seats.every((seat) => seat !== undefined) ? seats : undefined;
}
