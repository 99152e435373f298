import { tidy } from '../../core/text.ts';
import { PAIR_COUNT } from './model.ts';

export interface SheetProblem {
  readonly code:
    | 'repeated-pair'
    | 'too-few-pairs'
    | 'too-many-pairs'
    | 'no-header'
    | 'no-results'
    | 'too-many-problems'
    | 'missing-pair'
    | 'same-pair'
    | 'bad-games'
    | 'drawn-match'
    | 'open-quote';
  /** From 1; missing for a problem of the whole file. */
  readonly line?: number;
  readonly text: string;
}

/** As it is shown. An export's guard against spreadsheet formulas comes off again here. */
export function cleanName(text: string): string {
  return tidy(text)
    .replaceAll('\0', '')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replace(/^'(?=[=+@-])/, '');
}

/** Names that differ only by case or spaces are one pair. */
export function keyOf(name: string): string {
  return name.toLowerCase().replaceAll(' ', '');
}

const HEADER = /^(?:nomes?(?: d[aeo]s?)? ?)?(?:duplas?|equip[ae]s?|pares|pairs?|teams?|nomes?|names?):?$/i;
/** How far down a header may lie, under titles. */
const HEADER_LINES = 10;

function nameOn(line: string): string {
  // A spreadsheet pads its rows with separators, and quotes a cell that holds one.
  const characters = Array.from(cleanName(line));
  const isText = (character: string): boolean => !';, '.includes(character);
  const cell = characters.slice(characters.findIndex(isText), characters.findLastIndex(isText) + 1).join('');
  return cleanName(/^"(.*)"$/s.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell);
}

/** A pair a line. Empty lines are skipped, and so is a header such as "Duplas" with whatever is above it. */
export function parsePairs(text: string): { pairs: string[]; problems: SheetProblem[] } {
  const lines = text.split(/\r\n|\r|\n/);
  const header = lines.slice(0, HEADER_LINES).findIndex((line) => HEADER.test(nameOn(line)));
  const pairs = new Map<string, string>();
  const problems: SheetProblem[] = [];
  for (const [index, line] of lines.entries()) {
    const name = index > header && line !== '' ? nameOn(line) : '';
    if (name === '') continue;
    if (pairs.has(keyOf(name))) problems.push({ code: 'repeated-pair', line: index + 1, text: name });
    else pairs.set(keyOf(name), name);
    if (pairs.size + problems.length > 2 * PAIR_COUNT.max) break;
  }
  if (pairs.size > PAIR_COUNT.max) return { pairs: [], problems: [{ code: 'too-many-pairs', text: '' }] };
  if (pairs.size < PAIR_COUNT.min)
    return { pairs: [], problems: [...problems, { code: 'too-few-pairs', text: String(pairs.size) }] };
  return { pairs: [...pairs.values()], problems };
}
