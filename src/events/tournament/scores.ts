// A result as people write it: a cell for each side's score, one cell for both, or a line of a chat.
import { isWholeIn, type Range } from '../../core/checks.ts';
import { sum } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { LONGEST_LINE } from '../../core/sheet/marks.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import { GAMES, SCORE } from './outcome.ts';
import type { MatchRule } from './regulation.ts';

/** The two pairs, then their scores. In a match of sets, their sets and then their games. */
export type ResultCells = readonly [a: string, b: string, ...scores: string[]];

const ABSENT = String.raw`w[./]?o\.?|f[./]?c\.?|falta(?: de compar[eê]ncia)?|faltou|ausente|desistiu|n[aã]o compareceu|no[- ]?show`;
const IS_ABSENT = new RegExp(`^(?:${ABSENT})$`, 'i');
const BETWEEN = String.raw`(?: ?[x×:/\-–—] ?| (?:a|vs\.?) )`;
const VERSUS = String.raw` (?:[x×]|vs?\.?|contra|[-–—]) `;
/** Told from a score by a leading zero, as in 15:00 or 14/03. */
const DATE_OR_HOUR = /\d[:/-]0\d|\b0\d[:/-]\d/;
/** What is left over of a line that has a second result, or a walkover that does not say whose. */
const LEFTOVER = new RegExp(String.raw`\d ?[x×] ?\d|[ (](?:${ABSENT})\)?$`, 'i');

interface Notation {
  readonly range: Range;
  readonly oneCell: RegExp;
  /** With the order of the two pairs and their scores in each. */
  readonly sentences: readonly (readonly [RegExp, readonly number[]])[];
}

function notationFor(range: Range): Notation {
  const side = String.raw`[([]?(\d{1,${String(range.max).length}}|${ABSENT})[)\]]?`;
  const both = side + BETWEEN + side;
  const beat = '(?:ganh[a-z]+|venc[a-z]+|beat) (?:a |ao?s? |de |d[ao]s )?';
  const sentences = [
    [`(.+?)${VERSUS}(.+?)(?: ?[:=,\\-–—→] ?| )${both}`, [1, 2, 3, 4]],
    [`(.+?):? ${both} (.+)`, [1, 4, 2, 3]],
    [`(.+?) ${beat}(.+?) (?:por |de )?${both}`, [1, 2, 3, 4]],
    [`(.+?):? ${side}(?:${VERSUS}|, | / )(.+?):? ${side}`, [1, 3, 2, 4]],
    [String.raw`(.+?) (?:[x×]|vs?\.?|contra) (\D+|(?:dupla|equip[ae]|pair|team) \d+)`, [1, 2, 3, 3]],
  ] as const;
  return {
    range,
    oneCell: new RegExp(`^${both}$`, 'i'),
    sentences: sentences.map(([pattern, order]) => [new RegExp(`^${pattern}$`, 'i'), order]),
  };
}

const [SHORT, LONG] = [notationFor(GAMES), notationFor(SCORE)];

/** Four digits are a year or a member's number, unless the match has that many card points. */
function notationOf(match: MatchRule | undefined): Notation {
  return match?.kind === 'deals' && TOTAL_POINTS * match.deals > GAMES.max ? LONG : SHORT;
}

/** Null for a pair that did not come. */
export function parseGames(text: string, match?: MatchRule): Result<number | null, 'bad-games'> {
  if (IS_ABSENT.test(text)) return ok(null);
  const digits = text.normalize('NFKC').replace(/^([1-9])[., ](\d{3})$/, '$1$2');
  const games = /^\d+(?:[.,]0{1,2}|(?:[.,]\d+)?e\+?\d+)?$/i.test(digits)
    ? Number(digits.replace(',', '.'))
    : Number.NaN;
  return isWholeIn(games, notationOf(match).range) ? ok(games) : fail('bad-games');
}

/** Each side of `4 x 2`. */
export function splitScore(cell: string, match?: MatchRule): readonly [string, string] | undefined {
  const [, first, second] = DATE_OR_HOUR.test(cell) ? [] : (notationOf(match).oneCell.exec(cell) ?? []);
  return first === undefined || second === undefined ? undefined : [first, second];
}

const ONE_SET = String.raw`\d{1,3}${BETWEEN}\d{1,3}`;
const SETS_LISTED = String.raw`(?:(?:em |in )?(?:jogos|games):? )?(${ONE_SET}(?:(?:[,;] ?| e | and | / | )${ONE_SET}){0,40})(?: (?:em |in )?(?:jogos|games))?`;
/** `(14-9)`, `(4-2, 1-4, 4-0, 4-3)`, or either at the end of the line without its brackets. */
const GAMES_OF_SETS = [
  new RegExp(String.raw` ?[([]${SETS_LISTED}[)\]]`, 'i'),
  new RegExp(String.raw`(?<=${ONE_SET}\b.*?)(?:[,;:]| [-–—])? ${SETS_LISTED}$`, 'i'),
];
const GAMES_BY_SIDE = /(?<=\d) ?\((\d{1,3})\)/g;

/** The line without the games of its sets, and each side's games added up. */
function takeGames(text: string): readonly [rest: string, ...games: string[]] {
  const bySide = [...text.matchAll(GAMES_BY_SIDE)].map(([, games = '']) => games);
  if (bySide.length === 2) return [text.replaceAll(GAMES_BY_SIDE, ''), ...bySide];
  const [written, listed] = GAMES_OF_SETS.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  const games = listed?.match(/\d+/g)?.map(Number);
  if (written === undefined || games === undefined) return [text, '', ''];
  const totals = [0, 1].map((side) => String(sum(games.filter((_, index) => index % 2 === side))));
  const start = text.lastIndexOf(written);
  return [text.slice(0, start) + text.slice(start + written.length), ...totals];
}

/** `Zé e Rui 4 x 2 Ana e Bia` and the like. Without a score, it is a match still to be played. */
export function splitSentence(line: string, match?: MatchRule): ResultCells | undefined {
  if (line.length > LONGEST_LINE || DATE_OR_HOUR.test(line)) return undefined;
  const [text, ...games] = match?.kind === 'sets' ? takeGames(line) : [line];
  for (const [pattern, order] of notationOf(match).sentences) {
    const found = pattern.exec(text);
    const [a = '', b = '', first = '', second = ''] = order.map((group) => found?.[group] ?? '');
    // `Dupla 1 x Dupla 2` is no result of 1 to 2.
    const isOneWord = first !== '' && a.toLowerCase() === b.toLowerCase() && !a.includes(' ');
    if (found && !isOneWord && !LEFTOVER.test(b)) return [a, b, first, second, ...games];
  }
  return undefined;
}
