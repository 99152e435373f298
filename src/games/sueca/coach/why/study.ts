// The traced lines of two cards, cut into tricks so that they can be counted.
import { at, sum } from '../../../../core/lists.ts';
import type { Suit } from '../../../cards/suits.ts';
import { pointsIn, pointsOf, suitOf, type Card } from '../../rules/cards.ts';
import { pairOf, seatAfter, SEATS, type BySeat, type Seat } from '../../rules/seats.ts';
import { cutIntoTricks, winnerOf, winningCard, type Trick } from '../../rules/trick.ts';
import type { View } from '../../rules/view.ts';
import type { Trace } from '../evidence.ts';
import type { Odds } from '../explanation.ts';
import { outlookOf, type Outlook } from '../outlook.ts';

export interface Taken extends Trick {
  readonly led: Suit;
  readonly top: Card;
  readonly winner: Seat;
  readonly points: number;
  readonly isOurs: boolean;
  /** Whether a trump took a trick of another suit. */
  readonly isTrumped: boolean;
}

/** The rest of the deal on one layout, after one card. */
export interface Future {
  readonly weight: number;
  readonly hands: BySeat<readonly Card[]>;
  readonly play: readonly Card[];
  /** The trick in progress. */
  readonly now: Taken;
  readonly later: readonly Taken[];
  /** What the pair takes in these tricks. */
  readonly points: number;
  /** For a card that is on the table or still held. */
  readonly trickOf: (card: Card) => Taken;
}

export interface Line {
  readonly card: Card;
  /** Two lines have the same layouts, in the same order. */
  readonly futures: readonly Future[];
}

export interface Evidence {
  /** Each has the worse card's line, then the better one's. */
  readonly traces: readonly Trace[];
  /** The chance that a seat holds an unseen card, as the reading of the table gives it. Slow, so asked seldom. */
  readonly read: (card: Card, seat: Seat) => number;
}

export interface Study extends Pick<Evidence, 'read'> {
  readonly view: View;
  readonly outlook: Outlook;
  readonly partner: Seat;
  readonly opponents: readonly Seat[];
  readonly good: Line;
  readonly bad: Line;
}

export type Test = (future: Future) => boolean;

function futureOf({ seat, trump, trick }: Outlook, start: number, trace: Trace, line: number): Future {
  const play = at(trace.lines, line);
  const tricks = cutIntoTricks(trick.leader, trump, play.slice(start)).done.map((done): Taken => {
    const { leader, cards } = done;
    const [led, top, winner] = [suitOf(at(cards, 0)), winningCard(done, trump), winnerOf(done, trump)];
    const [isOurs, isTrumped] = [pairOf(winner) === pairOf(seat), suitOf(top) !== led];
    return { leader, cards, led, top, winner, points: pointsIn(cards), isOurs, isTrumped };
  });
  return {
    weight: trace.weight,
    hands: trace.hands,
    play,
    now: at(tricks, 0),
    later: tricks.slice(1),
    points: sum(tricks.map(({ isOurs, points }) => (isOurs ? points : 0))),
    trickOf: (card) => at(tricks, Math.floor((play.indexOf(card, start) - start) / SEATS.length)),
  };
}

export function studyOf(view: View, { traces, read }: Evidence): Study {
  const outlook = outlookOf(view);
  const start = view.play.length - outlook.trick.cards.length;
  const lineOf = (line: number): Line => ({
    card: at(at(at(traces, 0).lines, line), view.play.length),
    futures: traces.map((trace) => futureOf(outlook, start, trace, line)),
  });
  const [partner, opponents] = [seatAfter(view.seat, 2), [1, 3].map((steps) => seatAfter(view.seat, steps))];
  return { view, outlook, partner, opponents, read, bad: lineOf(0), good: lineOf(1) };
}

/** Over the futures that pass `given`; 0 if none does. */
export function mean(
  { futures }: Line,
  value: (future: Future, place: number) => number,
  given?: Test,
): number {
  let [total, weight] = [0, 0];
  futures.forEach((future, place) => {
    if (given?.(future) === false) return;
    total += future.weight * value(future, place);
    weight += future.weight;
  });
  return weight === 0 ? 0 : total / weight;
}

export function chance(line: Line, test: Test): number {
  return mean(line, (future) => Number(test(future)));
}

export function timesIn10(line: Line, test: Test): number {
  return Math.round(10 * chance(line, test));
}

/** Two chances are told apart only from this far. */
const CLEAR_GAP = 0.15;

/** Undefined unless it happens clearly more often in `line` than in `other`. */
export function oddsOf(line: Line, other: Line, test: Test): Odds | undefined {
  const [more, less] = [chance(line, test), chance(other, test)];
  const [often, instead] = [Math.round(10 * more), Math.round(10 * less)];
  return more - less >= CLEAR_GAP && often - instead >= 2 ? { often, instead } : undefined;
}

/** The answer that `ask` gives most often, leaving out undefined. */
export function commonest<Value>(line: Line, ask: (future: Future) => Value | undefined): Value | undefined {
  const weights = new Map<Value, number>();
  for (const future of line.futures) {
    const value = ask(future);
    if (value !== undefined) weights.set(value, (weights.get(value) ?? 0) + future.weight);
  }
  return greatest([...weights], ([, weight]) => weight)?.[0];
}

/** The first of the items that measure most. */
export function greatest<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.max(...measures))];
}

/** The points that the better card gains on just these cards. Over all the cards, that is its whole gain. */
export function gainOn({ good, bad }: Study, pick: (good: Future, bad: Future) => readonly Card[]): number {
  return mean(good, (better, place) => {
    const worse = at(bad.futures, place);
    const turn = (card: Card): number =>
      Number(better.trickOf(card).isOurs) - Number(worse.trickOf(card).isOurs);
    return sum(pick(better, worse).map((card) => pointsOf(card) * turn(card)));
  });
}

/** How much more of something the better card brings. */
export function extra({ good, bad }: Study, value: (future: Future) => number): number {
  return mean(good, value) - mean(bad, value);
}

/** The points of the tricks that pass. */
export function pointsOfTricks(tricks: readonly Taken[], test: (trick: Taken) => boolean): number {
  return sum(tricks.filter(test).map(({ points }) => points));
}
