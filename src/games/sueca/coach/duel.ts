// Two moves played out on the same layouts, a batch at a time, for as long as the answer is in doubt.
import { sum } from '../../../core/lists.ts';
import { leadOver, playingOut, type Lead } from '../engine/contest.ts';
import type { Layout, Move } from '../engine/imagine.ts';
import type { DealResult } from '../rules/worth.ts';

/** What the end of a deal is worth. */
export type Measure = (result: DealResult) => number;

interface Side {
  readonly move: Move;
  readonly results: readonly DealResult[];
}

interface Batch {
  readonly layouts: readonly Layout[];
  readonly played: Side;
  readonly better: Side;
}

/** Results are few, and a batch gives the same object for the same result. */
function payoffsOf({ move, results }: Side, measure: Measure): { move: Move; payoffs: number[] } {
  const worths = new Map([...new Set(results)].map((result) => [result, measure(result)]));
  return { move, payoffs: results.map((result) => worths.get(result) ?? 0) };
}

export class Duel {
  readonly #moves: { readonly played: Move; readonly better: Move };
  readonly #playOut: (move: Move, layout: Layout) => DealResult;
  readonly #batches: Batch[] = [];
  readonly #leads = new Map<Measure, Lead[]>();

  /** A layout is solved once each hand is down to `solvedFrom` cards. */
  constructor(played: Move, better: Move, solvedFrom: number) {
    this.#moves = { played, better };
    this.#playOut = playingOut((result) => result, solvedFrom);
  }

  get batches(): number {
    return this.#batches.length;
  }

  /** The layouts must be the last that the kernel imagined. */
  play(layouts: readonly Layout[]): void {
    const side = (move: Move): Side => ({
      move,
      results: layouts.map((layout) => this.#playOut(move, layout)),
    });
    this.#batches.push({ layouts, played: side(this.#moves.played), better: side(this.#moves.better) });
  }

  /** By how much the better move does better. */
  lead(measure: Measure): Lead {
    const leads = this.#leads.get(measure) ?? [];
    for (const { layouts, played, better } of this.#batches.slice(leads.length))
      leads.push(leadOver(payoffsOf(better, measure), payoffsOf(played, measure), layouts));
    this.#leads.set(measure, leads);
    return {
      mean: sum(leads.map(({ mean }) => mean)) / leads.length,
      standardError:
        Math.sqrt(sum(leads.map(({ standardError }) => standardError * standardError))) / leads.length,
    };
  }

  /** How often the deal ends so, after one of the moves. */
  chance(side: 'played' | 'better', isSo: (result: DealResult) => boolean): number {
    const chances = this.#batches.map((batch) => {
      const { payoffs } = payoffsOf(batch[side], (result) => Number(isSo(result)));
      const weights = batch.layouts.map(({ weight }) => weight);
      return sum(weights.filter((_, place) => payoffs[place] === 1)) / sum(weights);
    });
    return sum(chances) / chances.length;
  }
}
