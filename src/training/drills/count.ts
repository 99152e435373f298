// Drills of card counting. A count starts at 0 after each shuffle, in every system.
import * as v from 'valibot';
import type { Range } from '../../core/checks.ts';
import { at, sum, times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { DECK_SIZE, DECKS, newShoe, ROUND_SIZE, trueCount, type Card } from '../../games/blackjack/shoe.ts';
import { deckTotal, SYSTEMS, tagOf, type System } from '../../games/blackjack/systems.ts';
import { CARD_INTERVAL, DEFAULT_ROUNDS, within } from './limits.ts';
import { runningTotals } from './totals.ts';

export const COUNT_MODES = ['cards', 'pairs', 'table', 'deck', 'true-count'] as const;
export type CountMode = (typeof COUNT_MODES)[number];
export const ROUNDINGS = ['floor', 'truncate'] as const;

export const COUNT_LIMITS = {
  cut: { min: 25, max: 100 },
  every: { min: 1, max: 26 },
  heldOut: { min: 1, max: 5 },
} as const satisfies Record<string, Range>;

export interface CountSettings {
  readonly mode: CountMode;
  readonly system: System;
  readonly decks: number;
  /** The percentage of the shoe that lies before the cut card. */
  readonly cut: number;
  /** Milliseconds a card. */
  readonly interval: number;
  /** How many cards, or pairs, go by between questions. */
  readonly every: number;
  /** The cards kept back from a deck that is counted down, since its whole count is known. */
  readonly heldOut: number;
  /** Authors differ on whether a true count of −1.5 is −2 or −1. */
  readonly rounding: (typeof ROUNDINGS)[number];
}

export const DEFAULT_COUNT: CountSettings = {
  mode: 'cards',
  system: 'hi-lo',
  decks: 6,
  cut: 75,
  interval: 1200,
  every: 8,
  heldOut: 1,
  rounding: 'floor',
};

export const countSchema: v.GenericSchema<unknown, CountSettings> = v.object({
  mode: v.picklist(COUNT_MODES),
  system: v.picklist(SYSTEMS),
  decks: within(DECKS),
  cut: within(COUNT_LIMITS.cut),
  interval: within(CARD_INTERVAL),
  every: within(COUNT_LIMITS.every),
  heldOut: within(COUNT_LIMITS.heldOut),
  rounding: v.picklist(ROUNDINGS),
});

export interface CountRound {
  /** The cards that show together, in turn. A true count shows none. */
  readonly showings: readonly (readonly Card[])[];
  readonly isNewShoe: boolean;
  /** The running count before these cards, and after them. */
  readonly start: number;
  readonly running: number;
  /** The cards still in the shoe, or held out of the deck. */
  readonly left: readonly Card[];
  readonly answer: number;
}

export function checkCount({ mode, system }: CountSettings): 'no-true-count' | undefined {
  return mode === 'true-count' && deckTotal(system) !== 0 ? 'no-true-count' : undefined;
}

/** Whether the drill sets the pace. In the others the player does, against the clock. */
export function isPaced(mode: CountMode): boolean {
  return mode !== 'deck' && mode !== 'true-count';
}

/** A sitting's length. */
export function roundsFor(mode: CountMode): number {
  return mode === 'deck' ? 1 : DEFAULT_ROUNDS;
}

function tagsOf(system: System, cards: readonly Card[]): number[] {
  return cards.map(({ rank }) => tagOf(system, rank));
}

/** The running count after each card. */
export function countsOf(system: System, { showings, start }: CountRound): number[] {
  return runningTotals(tagsOf(system, showings.flat()), start);
}

/** Decks are judged to the nearest half, and in a shoe of one or two to the nearest quarter. */
export function trayStep(decks: number): number {
  return decks > 2 ? 0.5 : 0.25;
}

function cardsBeforeCut({ decks, cut }: CountSettings): number {
  return Math.floor((decks * DECK_SIZE * cut) / 100);
}

/** As at a casino, the round in which the cut card comes out is finished. */
function* roundsOfShoe(settings: CountSettings, random: Random): Generator<CountRound, void> {
  const { mode, system, decks, every } = settings;
  const size = mode === 'table' ? ROUND_SIZE : mode === 'pairs' ? 2 : 1;
  const { cards } = newShoe(random, decks);
  for (let dealt = 0, start = 0; dealt < cardsBeforeCut(settings) && dealt + size <= cards.length;) {
    const count = Math.min(mode === 'table' ? 1 : every, Math.floor((cards.length - dealt) / size));
    const showings = times(count, (index) => cards.slice(dealt + index * size, dealt + (index + 1) * size));
    const running = start + sum(tagsOf(system, showings.flat()));
    const left = cards.slice(dealt + count * size);
    yield { showings, isNewShoe: dealt === 0, start, running, left, answer: running };
    [dealt, start] = [cards.length - left.length, running];
  }
}

function countdown({ system, heldOut }: CountSettings, random: Random): CountRound {
  const { cards } = newShoe(random);
  const [left, shown] = [cards.slice(0, heldOut), cards.slice(heldOut)];
  const running = sum(tagsOf(system, shown));
  return { showings: shown.map((card) => [card]), isNewShoe: true, start: 0, running, left, answer: running };
}

/** The tray holds a whole number of steps, so that a good eye gives exactly one answer. */
function trayRound(settings: CountSettings, random: Random): CountRound {
  const { system, decks, rounding } = settings;
  const step = trayStep(decks) * DECK_SIZE;
  const steps = Math.floor(Math.min(cardsBeforeCut(settings), decks * DECK_SIZE - step) / step);
  const dealt = step * random.between(1, steps);
  for (;;) {
    const { cards } = newShoe(random, decks);
    const [running, left] = [sum(tagsOf(system, cards.slice(0, dealt))), cards.slice(dealt)];
    // Nothing is learnt by dividing zero.
    if (running === 0) continue;
    const exact = trueCount({ cards: left, running });
    const answer = (rounding === 'floor' ? Math.floor(exact) : Math.trunc(exact)) || 0;
    return { showings: [], isNewShoe: true, start: running, running, left, answer };
  }
}

/** Rounds without end, shoe after shoe. */
export function* countRounds(settings: CountSettings, random: Random): Generator<CountRound, never> {
  if (checkCount(settings) !== undefined) throw new RangeError(`${settings.system} has no true count`);
  for (;;) {
    if (isPaced(settings.mode)) yield* roundsOfShoe(settings, random);
    else yield (settings.mode === 'deck' ? countdown : trayRound)(settings, random);
  }
}

/** One of those rounds, counting from 0. */
export function countRoundAt(settings: CountSettings, random: Random, index: number): CountRound {
  const rounds = countRounds(settings, random);
  return at(
    times(index + 1, () => rounds.next().value),
    index,
  );
}
