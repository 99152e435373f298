// Pairs' names, and what can be wrong with a list or a sheet of them.
import { labelOf } from '../../core/sheet/rows.ts';
import type { Entrant } from './model.ts';
import type { OutcomeDoubt, OutcomeProblem } from './outcome.ts';
import type { MatchRule } from './regulation.ts';

export interface SheetProblem {
  readonly code:
    | 'repeated-pair'
    | 'similar-pairs'
    | 'too-few-pairs'
    | 'too-many-pairs'
    | 'no-results'
    | 'score-columns'
    | 'too-many-problems'
    | 'not-a-result'
    | 'missing-pair'
    | 'same-pair'
    | 'bad-games'
    | 'date-for-games'
    | 'odd-games'
    | 'bad-result'
    | 'odd-result'
    | 'drawn-match'
    | 'open-quote'
    | 'unknown-pair'
    | 'no-open-match'
    | 'same-as-earlier';
  /** From 1; missing for a problem of the whole file. */
  readonly line?: number;
  readonly text: string;
  /** The other spelling, for `similar-pairs`. */
  readonly other?: string;
  /** What the regulation says of a `bad-result` or an `odd-result`. */
  readonly cause?: OutcomeProblem | OutcomeDoubt | undefined;
  /** The kind of match that was expected, if a regulation says. */
  readonly match?: MatchRule | undefined;
}

const JOINER = / (?:e|and|com) | ?[&+/] ?| - |, /i;
const TEAM = /^(?:os|as|the|dupla|equip[ae]|team) \S|^(?:\d|ás|rei|dama|valete|sete) de \S+$/i;

/** What is counted all the same, and only asks for a second look. */
export function isWarning({ code }: SheetProblem): boolean {
  return ['similar-pairs', 'odd-games', 'odd-result', 'same-as-earlier'].includes(code);
}

/** Names that differ only by case or spaces are one pair. */
export function keyOf(name: string): string {
  return name.toLowerCase().replaceAll(' ', '');
}

/** The same for names that differ by accents, by the players' order, or by what joins them. */
export function likenessOf(name: string): string {
  const players = name
    .split(JOINER)
    .map((player) => (/[^\0-ɏ]/.test(player) ? keyOf(player) : labelOf(player)));
  return players.toSorted().join();
}

function isPlayer(player: string): boolean {
  return /^\p{L}[^\d!?:]*$/u.test(player) && player.split(' ').length <= 3;
}

/** The two players of a name such as `Zé e Rui`, or else none. */
function playersIn(name: string): string[] {
  const players = name.split(JOINER);
  return players.length === 2 && players.every(isPlayer) ? players : [];
}

/** Two players, as in `Zé e Rui`, or a name such as `Os Ases`. */
export function looksLikePair(name: string): boolean {
  return playersIn(name).length > 0 || (TEAM.test(name) && name.split(' ').length <= 4);
}

/** A pair of which only the name is known. The comma of `Silva, João` parts no players. */
export function entrantNamed(name: string): Entrant {
  return { name, players: name.includes(',') ? [] : playersIn(name) };
}

/** A cell that only joins two players. */
export function isJoiner(cell: string): boolean {
  return /^(?:e|&|and|\+|\/)$/.test(cell);
}

export function isBye(name: string): boolean {
  return /^\(?(?:folga|bye|isent[oa]|descansa|descanso)\)?$/i.test(name);
}

/** Numbers the pairs as they appear, and warns of two that may be one. */
export class Roster {
  readonly pairs: string[] = [];
  readonly warnings: SheetProblem[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #spellings = new Map<string, string>();

  has(name: string): boolean {
    return this.#numbers.has(keyOf(name));
  }

  numberOf(name: string, line: number): number {
    const known = this.#numbers.get(keyOf(name));
    if (known !== undefined) return known;
    const other = this.#spellings.get(likenessOf(name));
    if (other !== undefined) this.warnings.push({ code: 'similar-pairs', line, text: name, other });
    this.#spellings.set(likenessOf(name), name);
    this.#numbers.set(keyOf(name), this.pairs.length);
    return this.pairs.push(name) - 1;
  }
}
