// An outcome as a sheet holds it, and as it is shown.
import { fail, ok, type Result } from '../../core/result.ts';
import type { SheetProblem } from './names.ts';
import { doubtOf, isDraw, isWalkover, problemOf, type Outcome } from './outcome.ts';
import type { MatchRule, Regulation } from './regulation.ts';
import { parseGames } from './scores.ts';

export const WALKOVER = 'WO';

const SCORE_COLUMNS: Readonly<Record<MatchRule['kind'], readonly string[]>> = {
  games: ['jogos_a', 'jogos_b'],
  sets: ['mocas_a', 'mocas_b', 'jogos_a', 'jogos_b'],
  deals: ['pontos_a', 'pontos_b'],
};

/** The header of a sheet of such matches. */
export function resultColumns(match?: MatchRule): string[] {
  return ['dupla_a', 'dupla_b', ...SCORE_COLUMNS[match?.kind ?? 'games']];
}

/** The cells that follow the two pairs. */
export function cellsOf(outcome: Outcome | undefined, { kind }: MatchRule): (string | number)[] {
  const score = outcome?.score.map((own) => own ?? WALKOVER) ?? ['', ''];
  return kind === 'sets' ? [...(outcome?.sets ?? score), ...score] : score;
}

/** `4–2`, `3–1 (14–9)` or, with the word for a walkover, `0–WO`. */
export function formatOutcome(outcome: Outcome, walkover: string = WALKOVER): string {
  const score = outcome.score.map((own) => own ?? walkover).join('–');
  return outcome.sets && !isWalkover(outcome) ? `${outcome.sets.join('–')} (${score})` : score;
}

/** Undefined for a match not yet played. Against a pair that did not come, the winner needs no score. */
function readCells(
  cells: readonly string[],
  match: MatchRule | undefined,
): Result<Outcome | undefined, SheetProblem> {
  if (cells.every((cell) => cell === '')) return ok(undefined);
  const read = cells.map((cell) => (cell === '' ? ok(undefined) : parseGames(cell, match)));
  const bad = cells.find((_, index) => !read[index]?.ok);
  if (bad !== undefined) return fail({ code: 'bad-games', text: bad, match });
  const figures = read.map((figure) => (figure.ok ? figure.value : undefined));
  const [a, b] = figures.slice(-2);
  const [isAOut, isBOut] = [0, 1].map((side) =>
    figures.some((own, index) => own === null && index % 2 === side),
  );
  if (isAOut || isBOut) return ok({ score: [isAOut ? null : (a ?? 0), isBOut ? null : (b ?? 0)] });
  const [first, second] = figures.map((own) => own ?? undefined);
  if (a === undefined || b === undefined || first === undefined || second === undefined)
    return fail(
      match?.kind === 'sets'
        ? { code: 'bad-result', text: cells.map((cell) => cell || '?').join('–'), cause: 'needs-sets', match }
        : { code: 'bad-games', text: '', match },
    );
  return ok({ score: [a, b], ...(match?.kind === 'sets' && { sets: [first, second] }) });
}

/** Without a regulation, only a draw is refused, since a sheet does not say how long a match is. */
export function parseOutcome(
  cells: readonly string[],
  regulation?: Regulation,
): Result<Outcome | undefined, SheetProblem> {
  const read = readCells(cells, regulation?.match);
  if (!read.ok || read.value === undefined) return read;
  const text = formatOutcome(read.value);
  if (regulation === undefined) return isDraw(read.value) ? fail({ code: 'drawn-match', text }) : read;
  const cause = problemOf(read.value, regulation) ?? doubtOf(read.value, regulation);
  const isRefused = cause === 'far-past-target' || problemOf(read.value, regulation) !== undefined;
  return isRefused ? fail({ code: 'bad-result', text, cause, match: regulation.match }) : read;
}

/** The warning for a result that is counted, though the regulation would not let a match end so. */
export function doubtsAbout(
  outcome: Outcome | undefined,
  regulation: Regulation,
  line: number,
): SheetProblem[] {
  const cause = outcome && doubtOf(outcome, regulation);
  return outcome && cause
    ? [{ code: 'odd-result', line, text: formatOutcome(outcome), cause, match: regulation.match }]
    : [];
}
