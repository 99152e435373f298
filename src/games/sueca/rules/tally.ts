// Counts a pile typed one character a card. No problem stops the sum.
import { isOneOf } from '../../../core/lists.ts';
import { CARD_SEPARATOR, SUIT_INITIALS, SUITS } from '../../cards/suits.ts';
import { isBlank } from '../../../core/text.ts';
import { DECK_SIZE, RANK_POINTS, RANKS, TOTAL_POINTS, type Rank } from './cards.ts';

export const MAX_LISTED_PROBLEMS = 1000;

/** What was wrong with a character, a card or a line of a pile. */
export type TallyProblemCode =
  | 'lowercase'
  | 'invalid-letter'
  | 'invalid-number'
  | 'invalid-symbol'
  | 'too-many-copies'
  | 'over-120'
  | 'after-forty'
  | 'line-too-long';

/** Something in a pile that was not counted, or that one deck could not give, and where it is. */
export interface TallyProblem {
  readonly code: TallyProblemCode;
  readonly line: number;
  /** From 1, in characters as seen: an accent or an emoji's modifier takes no column. */
  readonly column: number;
  readonly text: string;
  /** The card that was probably meant, or `suit` for a suit's letter after a card. */
  readonly hint?: Rank | 'suit';
}

/** The count of a pile so far. */
export interface Tally {
  readonly points: number;
  readonly cards: readonly Rank[];
  /** The first `MAX_LISTED_PROBLEMS` of `problemCount`. */
  readonly problems: readonly TallyProblem[];
  readonly problemCount: number;
  readonly lines: number;
  readonly stopped: 'empty-line' | 'forty-cards' | null;
}

/** The count before any line, to start `tallyLine` from. */
export const EMPTY_TALLY: Tally = Object.freeze({
  points: 0,
  cards: Object.freeze([]),
  problems: Object.freeze([]),
  problemCount: 0,
  lines: 0,
  stopped: null,
});

/** Rei, valete and dama. */
const PORTUGUESE_RANKS: Readonly<Record<string, Rank>> = { R: 'K', V: 'J', D: 'Q' };
const SEPARATOR = new RegExp(`^${CARD_SEPARATOR}$`, 'u');
// Intl.Segmenter takes quadratic time on a long line.
const TOKEN = /10|[^](?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}){0,32}/gu;

type Finding = Pick<TallyProblem, 'code' | 'hint'>;

function diagnose(text: string, afterCard: boolean): Finding {
  if (/^\p{Ll}/u.test(text)) {
    const upper = text.toUpperCase();
    return isOneOf(RANKS, upper) ? { code: 'lowercase', hint: upper } : { code: 'lowercase' };
  }
  if (/^\p{L}/u.test(text)) {
    const hint = afterCard && SUIT_INITIALS.includes(text) ? 'suit' : PORTUGUESE_RANKS[text];
    return hint === undefined ? { code: 'invalid-letter' } : { code: 'invalid-letter', hint };
  }
  return { code: /^\d+$/.test(text) ? 'invalid-number' : 'invalid-symbol' };
}

function copiesOf(rank: Rank, cards: readonly Rank[]): number {
  return cards.filter((card) => card === rank).length;
}

function withProblem(tally: Tally, problem: TallyProblem): Tally {
  const problems =
    tally.problems.length < MAX_LISTED_PROBLEMS ? [...tally.problems, problem] : tally.problems;
  return { ...tally, problems, problemCount: tally.problemCount + 1 };
}

function withCard(before: Tally, rank: Rank, column: number): Tally {
  const cards = [...before.cards, rank];
  const points = before.points + RANK_POINTS[rank];
  const place = { line: before.lines, column, text: rank };
  let tally: Tally = { ...before, cards, points, stopped: cards.length === DECK_SIZE ? 'forty-cards' : null };
  if (copiesOf(rank, cards) === SUITS.length + 1)
    tally = withProblem(tally, { code: 'too-many-copies', ...place });
  if (points > TOTAL_POINTS && before.points <= TOTAL_POINTS)
    tally = withProblem(tally, { code: 'over-120', ...place });
  return tally;
}

/** Adds one line to the count. A blank line stops it, and a stopped count stays as it is. */
export function tallyLine(before: Tally, text: string): Tally {
  if (before.stopped !== null) return before;
  const line = before.lines + 1;
  let tally: Tally = { ...before, lines: line };
  if (isBlank(text)) return { ...tally, stopped: 'empty-line' };
  let column = 1;
  let afterCard = false;
  let unlisted = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    const isCard = isOneOf(RANKS, token);
    if (isCard && tally.stopped !== null) {
      tally = withProblem(tally, { code: 'after-forty', line, column, text: token });
      break;
    }
    const isProblem = !isCard && !SEPARATOR.test(token);
    if (isCard) tally = withCard(tally, token, column);
    else if (isProblem && tally.problems.length === MAX_LISTED_PROBLEMS) unlisted++;
    else if (isProblem)
      tally = withProblem(tally, { ...diagnose(token, afterCard), line, column, text: token });
    afterCard = isCard;
    column += token === '10' ? 2 : 1;
  }
  return { ...tally, problemCount: tally.problemCount + unlisted };
}

/** Passes over a line without counting it, so that later problems keep their line numbers. */
export function skipLine(before: Tally, problem?: 'line-too-long'): Tally {
  const tally = { ...before, lines: before.lines + 1 };
  return problem ? withProblem(tally, { code: problem, line: tally.lines, column: 1, text: '' }) : tally;
}

/** Counts a whole text, up to its first blank line or its fortieth card. */
export function tallyPile(text: string): Tally {
  const lines = text.split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines.reduce(tallyLine, EMPTY_TALLY);
}

/** Whether one deck could give this pile. Only a fifth copy can take a pile over 120. */
export function isPossiblePile({ cards }: Tally): boolean {
  return RANKS.every((rank) => copiesOf(rank, cards) <= SUITS.length);
}
