// The results in a sheet or a chat, each brought to the one form `PAIR;PAIR;SCORE;SCORE`, with any sets before the scores.
import { at } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Listed, Reason } from '../../core/sheet/listed.ts';
import { LONGEST_LINE, parseMark, struckText, unformat, withoutStatus } from '../../core/sheet/marks.ts';
import { isSection, isTitle, isTotal, reasonOf } from '../../core/sheet/prose.ts';
import {
  DELIMITERS,
  hasOpenQuote,
  joinCells,
  rowsOf,
  splitCells,
  type Delimiter,
  type Row,
} from '../../core/sheet/rows.ts';
import { isBye, looksLikePair, type SheetProblem } from './names.ts';
import type { MatchRule } from './regulation.ts';
import { bareResult, findLayout, isResultRow, usualColumns, type Layout } from './result-columns.ts';
import { splitScore, splitSentence, type ResultCells } from './scores.ts';
import { resultColumns } from './written.ts';

type Understood = Pick<Listed, 'text' | 'note'>;

/** How many rows are looked at to find the columns. */
const SAMPLE_ROWS = 200;
const AFTERTHOUGHT =
  / \((?!(?:em |in )?(?:jogos|games):? \d)\p{L}{3}[^()]{0,80}\)$|(?: -| às)? \d{1,2}h(?:\d\d)?$/u;

function delimiterOf(sample: readonly Row[], match: MatchRule | undefined): Delimiter {
  const merits = DELIMITERS.map((delimiter) => {
    const table = sample.map(({ source }) => splitCells(source, delimiter));
    return table.some((cells) => usualColumns(cells, match?.kind))
      ? Infinity
      : table.filter((cells) => isResultRow(cells, match)).length;
  });
  return at(DELIMITERS, merits.indexOf(Math.max(...merits)));
}

function understood([a, b, ...games]: ResultCells): Understood {
  const names = [a, b].map((name) => withoutStatus(unformat(name), false));
  return { text: joinCells([...names, ...games]), note: names.some(isBye) ? 'bye' : undefined };
}

/** A cell for both scores that cannot be split stays one, and is refused later. */
function cellsBy(
  { pairs, games }: Layout,
  row: readonly string[],
  match: MatchRule | undefined,
): ResultCells {
  const [a = '', b = ''] = pairs.map((columns) => columns.flatMap((column) => row[column] || []).join(' e '));
  const scores = games.map((column) => row[column] ?? '');
  if (2 + scores.length === resultColumns(match).length) return [a, b, ...scores];
  const split = (cell = ''): readonly string[] =>
    cell === '' ? ['', ''] : (splitScore(cell, match) ?? [cell]);
  return [a, b, ...split(scores[0]), ...scores.slice(1).flatMap(split)];
}

/** `A x B;4;2` and `A x B;4-2` as a chat would write them. */
function asSentence(source: string): string {
  return source
    .replace(/[;,\t]{1,50}$/, '')
    .replace(/[;,\t](\d{1,3})[;,\t](\d{1,3})[;,\t](\d{1,3})[;,\t](\d{1,3})$/, ' $1-$2 ($3-$4)')
    .replace(/[;,\t](\d{1,3})[;,\t](\d{1,3})$/, ' $1-$2')
    .replace(/;(?=\d{1,3} ?[x-] ?\d{1,3}$)/, ' ');
}

/** Why a line without a result is no mistake, if it is none. */
function excuseFor(text: string, isOnTop: boolean): Reason | undefined {
  if (text.length > LONGEST_LINE || /;.*;/.test(text)) return undefined;
  if (isSection(text)) return 'heading';
  if (text.split(/[: ]/).some(isBye)) return 'bye';
  if (isTitle(text)) return isOnTop ? 'title' : 'remark';
  const hasScore = /\d ?[x×\-–] ?\d|\d.* \d|\D (?:x|vs) /i.test(text);
  if (isOnTop) return hasScore ? undefined : 'title';
  return hasScore || /\d/.test(text) || looksLikePair(text) ? undefined : 'remark';
}

/** A line that is one text, as in a chat. */
function readSentence(source: string, isOnTop: boolean, match: MatchRule | undefined): Understood {
  const whole = unformat(source);
  const mark = parseMark(whole);
  const isMarked =
    mark.kind === 'bullet' || (mark.kind === 'number' && !/^(?:dupla|equip[ae]|par|pair|team)/i.test(whole));
  const text = withoutStatus(isMarked ? mark.rest : whole, true);
  const struck = struckText(text);
  if (struck !== undefined) return { text: struck, note: 'struck' };
  const reason = reasonOf(whole) ?? (text === '' ? 'empty-slot' : undefined);
  // A round may be named before the result, and a remark made after it.
  const [before = '', after] = text.split(/: (.*)/);
  const cells = splitSentence(
    (after !== undefined && isSection(before) ? after : text).replace(AFTERTHOUGHT, ''),
    match,
  );
  if (reason !== undefined || cells === undefined || (isTitle(cells[0]) && !looksLikePair(cells[0])))
    return { text, note: reason ?? excuseFor(text, isOnTop) };
  return understood([
    withoutStatus(cells[0], true),
    parseMark(cells[1]).kind === 'bullet' ? parseMark(cells[1]).rest : cells[1],
    ...cells.slice(2),
  ]);
}

/** Whether a header has columns for sets, by which alone such a match is won. */
export function namesSets(text: string): boolean {
  const sample = rowsOf(text).slice(0, SAMPLE_ROWS);
  return DELIMITERS.some((delimiter) =>
    sample.some(({ source }) => usualColumns(splitCells(source, delimiter), 'sets')),
  );
}

/** Each line with the result in it. A header that names the usual columns is understood, and so not listed. */
export function listResults(text: string, match?: MatchRule): Result<Listed[], SheetProblem> {
  const rows = rowsOf(text);
  const sample = rows.slice(0, SAMPLE_ROWS);
  const delimiter = delimiterOf(sample, match);
  const found = findLayout(
    sample.map(({ source }) => splitCells(source, delimiter)),
    match,
  );
  if (!found.ok) return fail({ code: 'score-columns', text: found.problem, match });
  const layout = found.value;
  const header = layout?.header ?? -1;
  const headings = sample[header]?.source;
  let isOnTop = true;

  function read(source: string, index: number): Understood | undefined {
    if (layout === undefined) return readSentence(asSentence(source), isOnTop, match);
    const cells = splitCells(source, delimiter);
    const [first = '', second] = cells.filter(Boolean);
    if (/jogo|game|pont|point|pts/i.test(source) && usualColumns(cells, match?.kind)) return undefined;
    if (index <= header || source === headings)
      return { text: source, note: index < header ? 'title' : 'heading' };
    if (isTotal(first) && !isResultRow(cells, match)) return { text: source, note: 'total' };
    if (hasOpenQuote(source)) return { text: source };
    const own = (header === -1 ? bareResult(cells, match) : undefined) ?? cellsBy(layout, cells, match);
    if (second === undefined) return readSentence(first, isOnTop && header === -1, match);
    return isSection(first) && own[1] === '' ? { text: source, note: 'heading' } : understood(own);
  }

  return ok(
    rows.flatMap(({ line, source }, index) => {
      const listed = read(source, index);
      isOnTop &&= listed === undefined || listed.note !== undefined;
      return listed === undefined ? [] : [{ line, source, ...listed }];
    }),
  );
}
