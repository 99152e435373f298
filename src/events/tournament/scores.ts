// A result as people write it: a cell for each side's games, one cell for both, or a line of a chat.
import { isWholeIn } from '../../core/checks.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { LONGEST_LINE } from '../../core/sheet/marks.ts';
import { GAMES } from './outcome.ts';

/** The two pairs, then their games. */
export type ResultCells = readonly [a: string, b: string, first: string, second: string];

const ABSENT = String.raw`w[./]?o\.?|f[./]?c\.?|falta(?: de compar[eê]ncia)?|faltou|ausente|desistiu|n[aã]o compareceu|no[- ]?show`;
const IS_ABSENT = new RegExp(`^(?:${ABSENT})$`, 'i');
const SIDE = String.raw`[([]?(\d{1,3}|${ABSENT})[)\]]?`;
const BOTH = String.raw`${SIDE}(?: ?[x×:/\-–—] ?| (?:a|vs\.?) )${SIDE}`;
const VERSUS = String.raw` (?:[x×]|vs?\.?|contra|[-–—]) `;
/** Told from a score by a leading zero, as in 15:00 or 14/03. */
const DATE_OR_HOUR = /\d[:/-]0\d|\b0\d[:/-]\d/;
/** What is left over of a line that has a second result, or a walkover that does not say whose. */
const LEFTOVER = new RegExp(String.raw`\d ?[x×] ?\d|[ (](?:${ABSENT})\)?$`, 'i');
const ONE_CELL = new RegExp(`^${BOTH}$`, 'i');
/** With the order of the two pairs and their games in each. */
const SENTENCES = [
  [new RegExp(`^(.+?)${VERSUS}(.+?)(?: ?[:=,\\-–—→] ?| )${BOTH}$`, 'i'), [1, 2, 3, 4]],
  [new RegExp(`^(.+?):? ${BOTH} (.+)$`, 'i'), [1, 4, 2, 3]],
  [
    new RegExp(
      `^(.+?) (?:ganh[a-z]+|venc[a-z]+|beat) (?:a |ao?s? |de |d[ao]s )?(.+?) (?:por |de )?${BOTH}$`,
      'i',
    ),
    [1, 2, 3, 4],
  ],
  [new RegExp(`^(.+?):? ${SIDE}(?:${VERSUS}|, | / )(.+?):? ${SIDE}$`, 'i'), [1, 3, 2, 4]],
  [/^(.+?) (?:[x×]|vs?\.?|contra) (\D+|(?:dupla|equip[ae]|pair|team) \d+)$/i, [1, 2, 3, 3]],
] as const;

/** Null for a pair that did not come. */
export function parseGames(text: string): Result<number | null, 'bad-games'> {
  if (IS_ABSENT.test(text)) return ok(null);
  const digits = text.normalize('NFKC');
  const games = /^\d+(?:[.,]0{1,2})?(?:e\+?\d+)?$/i.test(digits)
    ? Number(digits.replace(',', '.'))
    : Number.NaN;
  return isWholeIn(games, GAMES) ? ok(games) : fail('bad-games');
}

/** Each side of `4 x 2`. */
export function splitScore(cell: string): readonly [string, string] | undefined {
  const [, first, second] = DATE_OR_HOUR.test(cell) ? [] : (ONE_CELL.exec(cell) ?? []);
  return first === undefined || second === undefined ? undefined : [first, second];
}

/** `Zé e Rui 4 x 2 Ana e Bia` and the like. Without games, it is a match still to be played. */
export function splitSentence(text: string): ResultCells | undefined {
  if (text.length > LONGEST_LINE || DATE_OR_HOUR.test(text)) return undefined;
  for (const [pattern, order] of SENTENCES) {
    const found = pattern.exec(text);
    const [a = '', b = '', first = '', second = ''] = order.map((group) => found?.[group] ?? '');
    // `Dupla 1 x Dupla 2` is no result of 1 to 2.
    const isOneWord = first !== '' && a.toLowerCase() === b.toLowerCase() && !a.includes(' ');
    if (found && !isOneWord && !LEFTOVER.test(b)) return [a, b, first, second];
  }
  return undefined;
}
