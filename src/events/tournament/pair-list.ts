// A list of pairs, as it comes from a chat, a text file or a spreadsheet.
import type { Language } from '../../core/language.ts';
import { entriesOf, isLeftOut, type Listed, type Reason } from '../../core/sheet/listed.ts';
import {
  isMessage,
  parseMark,
  struckText,
  unformat,
  withoutStatus,
  type Marked,
} from '../../core/sheet/marks.ts';
import { isSection, isSentence, isTitle, mayBeTitle, reasonOf } from '../../core/sheet/prose.ts';
import { cleanCell, isMost, rowsOf, type Row } from '../../core/sheet/rows.ts';
import { PAIR_COUNT } from './model.ts';
import { entrantNamed, isBye, looksLikePair, Roster, type SheetProblem } from './names.ts';
import { HEADER_ROWS, isPairHeading, namesIn } from './pair-columns.ts';

/** Enough to see that a list has too many pairs, whatever else it holds. */
const MOST_ROWS = 8 * PAIR_COUNT.max;
const MOST_TITLE_LINES = 3;
const RESERVES =
  /^(?:suplentes?|reservas?|(?:lista de |em )espera|desist[eê]ncias|reserves|waiting list):?$/i;
const RULES = /^(?:regras|regulamento|pr[eéê]mios|rules|prizes):?$/i;
/** A telephone or a payment after the names. */
const TRAILING_FIGURE = /(?: -)? (?:(?:\+\d{2,3} )?\d{3} ?\d{3} ?\d{3,5}|(?:R\$ ?\d+|\d+ ?€))$/;
const FREE_SLOT = /^(?:[-–—_.?… ]*|\(?(?:vaga|livre|free)\)?)$/i;

interface Line extends Row, Listed {
  /** Whether it has the mark that the list's entries share. */
  readonly isMarked: boolean;
}

/** The kinds of mark that this list uses: those on most of its lines, or numbers that count from 1. */
function kindsOfMark(marks: readonly Marked[]): Marked['kind'][] {
  const numbered = marks.filter(({ number }) => number !== undefined);
  const countsUp = (some: readonly Marked[]): boolean =>
    some.length >= 3 &&
    some.some(({ rest }) => rest !== '') &&
    isMost([...some.entries()], ([index, { number }]) => number === index + 1);
  if (countsUp(numbered)) return ['number', 'bare'];
  const named = marks.filter(({ rest }) => !isTitle(rest));
  const shared: Marked['kind'][][] = [['number'], ['number', 'bullet']];
  if (countsUp(numbered.filter(({ kind }) => kind === 'number'))) return ['number'];
  return shared.find((kinds) => isMost(named, ({ kind }) => kinds.includes(kind))) ?? [];
}

function takeMarks(rows: readonly (Row & Listed)[]): Line[] {
  const texts = rows.map(({ text }) => unformat(text));
  const marks = texts.map(parseMark);
  const kinds = kindsOfMark(marks.filter((_, index) => !isLeftOut(rows[index] ?? {})));
  return rows.map((row, index) => {
    const [whole = '', mark] = [texts[index], marks[index]];
    const isMarked = kinds.includes(mark?.kind);
    const isStripped = isMarked || (kinds.length > 0 && mark?.kind === 'bullet');
    const text = withoutStatus(
      isStripped ? (mark?.rest ?? '').replace(TRAILING_FIGURE, '') : whole,
      kinds.length > 0,
    );
    const struck = struckText(text);
    const slot = (isMarked || text === '') && FREE_SLOT.test(text) ? 'empty-slot' : undefined;
    const reason =
      struck === undefined ? (reasonOf(whole) ?? slot ?? (isBye(text) ? 'bye' : reasonOf(text))) : 'struck';
    return { ...row, isMarked, text: struck ?? text, note: isLeftOut(row) ? row.note : (reason ?? row.note) };
  });
}

function isPair({ text }: Listed): boolean {
  return looksLikePair(text) && !isTitle(text) && !/^\S+-feira|^(?:s[aá]bado|domingo),/i.test(text);
}

/** Whether a list can begin at this line, with all that is above it for a title. */
function beginsAt(lines: readonly Line[], start: number): boolean {
  const [above, first, below] = [lines.slice(0, start), lines[start], lines.slice(start + 1)];
  const isHeading = first !== undefined && isPairHeading(first.text);
  if (above.some(isPair) || !(isHeading || first?.isAfterBlank)) return false;
  const doubtful = above.filter(({ text }) => !mayBeTitle(text));
  if (doubtful.length === 0) return true;
  if (doubtful.length > 2 || doubtful.some(({ text }) => !text.includes(' '))) return false;
  return (
    doubtful.length < above.length ||
    (isHeading
      ? isMost(below, isPair)
      : [first, ...below].every((line) => isPair(line) || isSentence(line.text) || isTitle(line.text)))
  );
}

/** How many lines at the top come before the list. */
function titleLength(lines: readonly Line[]): number {
  const firstMarked = lines.findIndex(
    (line) => line.isMarked && (!isTitle(line.text) || /^\W*\d/.test(line.source)),
  );
  if (firstMarked !== -1) return firstMarked;
  const apart = lines.slice(0, HEADER_ROWS).findLastIndex((_, start) => start > 0 && beginsAt(lines, start));
  // Over pairs of two names each, a first line in capitals or bold, or with a year or a cup in it.
  const standsOut = ({ text, source }: Line): boolean =>
    (/^\W*\*|20\d\d$|^(?:taça|copa|troféu|convívio|festa) /i.test(source) ||
      (text === text.toUpperCase() && text.includes(' '))) &&
    lines.slice(1).every((line) => isPair(line) && line.text !== line.text.toUpperCase());
  const isAbove = ({ text }: Line, index: number): boolean =>
    index < apart ||
    (index === 0 && lines.slice(0, 1).some(standsOut)) ||
    isTitle(text) ||
    isPairHeading(text) ||
    (index > 0 && mayBeTitle(text)) ||
    text.endsWith('?');
  const first = lines.findIndex((line, index) => !isAbove(line, index));
  return first === -1 ? lines.length : first;
}

/** Why a line is no pair, judged by where it stands among the others. */
function reasonsIn(lines: readonly Line[]): (Reason | undefined)[] {
  const top = titleLength(lines);
  const hasMarks = lines.some(({ isMarked }) => isMarked);
  const isRegular = hasMarks || isMost(lines.slice(top), isPair);
  const end = lines.findLastIndex((line) => (hasMarks ? line.isMarked && !isTitle(line.text) : isPair(line)));
  const footer = lines.findIndex(({ isAfterBlank }, index) => isRegular && index > end && isAfterBlank);
  /** Where a further list begins, whose lines are not pairs that play. */
  const startOf = (heading: RegExp): number => {
    const start = lines.findIndex(
      ({ text, isMarked }, index) =>
        index > top && !isMarked && heading.test(text) && (hasMarks || text.endsWith(':')),
    );
    return start === -1 ? Infinity : start;
  };
  const [reserves, rules] = [startOf(RESERVES), startOf(RULES)];
  return lines.map((line, index) => {
    const { text, isMarked } = line;
    if (index === reserves || index === rules) return 'heading';
    if (index > Math.min(reserves, rules)) return index > reserves ? 'reserve' : 'remark';
    // A pair directly above a numbered list has only lost its number.
    if (index < top && !(isPair(line) && (!hasMarks || (index === top - 1 && !lines[top]?.isAfterBlank))))
      return isPairHeading(text) ? 'heading' : 'title';
    if (isMarked || isPair(line)) return undefined;
    if (text.endsWith(':') || (isRegular && isSection(text) && !/^final$/i.test(text))) return 'heading';
    const isInFooter = footer !== -1 && index >= footer;
    const isProse = isSentence(text) || isTitle(text) || isMessage(line.source);
    return (hasMarks ? isProse || isInFooter : isProse && isInFooter) ? 'remark' : undefined;
  });
}

function hasPlayers({ text }: Listed): boolean {
  return entrantNamed(text).players.length > 0;
}

/** The first entries, where they are unlike the rest. `Coringas` may be a pair or a club, so they only get a warning. */
function doubtfulTitles(entries: readonly Line[]): Line[] {
  if (entries.some(({ isMarked }) => isMarked)) return [];
  const gaps = entries.flatMap(({ isAfterBlank }, index) => (index > 0 && isAfterBlank ? [index] : []));
  const isStart = (start: number): boolean =>
    start > 0 && start <= MOST_TITLE_LINES && entries.length - start >= PAIR_COUNT.min;
  const [gap = 0, firstPair] = [gaps.length === 1 ? gaps[0] : 0, entries.findIndex(isPair)];
  const below = entries.slice(1);
  if (isStart(firstPair) && isMost(entries.slice(firstPair), isPair)) return entries.slice(0, firstPair);
  // `Os Amigos do Café` could be a pair, but not so well where all the others are two players.
  if (isStart(1) && below.every(hasPlayers)) return entries.slice(0, 1).filter((line) => !hasPlayers(line));
  return isStart(gap) && entries.length > 2 * gap
    ? entries.slice(0, gap).filter((line) => !isPair(line))
    : [];
}

/** Each line with the pair in it. `language` joins two players who have a column each. */
export function listPairs(text: string, language: Language): Listed[] {
  const lines = takeMarks(namesIn(rowsOf(text).slice(0, MOST_ROWS), language));
  const open = lines.filter((line) => !isLeftOut(line));
  const reasons = new Map(reasonsIn(open).map((reason, index) => [open[index], reason]));
  const doubtful = doubtfulTitles(open.filter((line) => reasons.get(line) === undefined));
  return lines.map((row) => ({
    line: row.line,
    source: row.source,
    text: row.text,
    note: reasons.get(row) ?? row.note ?? (doubtful.includes(row) ? 'may-be-title' : undefined),
  }));
}

/** The pairs of a list, each once. There are none if they are too few or too many. */
export function readPairs(lines: readonly Listed[]): { pairs: string[]; problems: SheetProblem[] } {
  const roster = new Roster();
  const repeats: SheetProblem[] = [];
  for (const { line, text } of entriesOf(lines)) {
    const name = cleanCell(text);
    if (roster.has(name)) repeats.push({ code: 'repeated-pair', line, text: name });
    else roster.numberOf(name, line);
  }
  const { pairs, warnings } = roster;
  if (pairs.length > PAIR_COUNT.max || lines.length === MOST_ROWS)
    return { pairs: [], problems: [{ code: 'too-many-pairs', text: '' }] };
  const problems = [...repeats, ...warnings];
  if (pairs.length >= PAIR_COUNT.min) return { pairs, problems };
  return { pairs: [], problems: [...problems, { code: 'too-few-pairs', text: String(pairs.length) }] };
}

export function holdsPairs(text: string, language: Language): boolean {
  return readPairs(listPairs(text, language)).pairs.length > 0;
}
