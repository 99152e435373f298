import type { Command } from 'commander';
import { parseList } from '../../../core/amount.ts';
import { isWholeIn } from '../../../core/checks.ts';
import type { Language } from '../../../core/language.ts';
import { at, isOneOf } from '../../../core/lists.ts';
import { printable } from '../../../core/text.ts';
import { byesOf, seatRound } from '../../../events/tournament/model.ts';
import {
  DEFAULT_REGULATION,
  rankingWith,
  TABLE_POINTS,
  TIE_BREAK_STEPS,
  TIE_BREAKS,
  type Regulation,
  type TieBreak,
} from '../../../events/tournament/regulation.ts';
import { isWarning, type SheetProblem } from '../../../events/tournament/names.ts';
import { holdsPairs, listPairs, readPairs } from '../../../events/tournament/pair-list.ts';
import { listResults } from '../../../events/tournament/result-list.ts';
import { leagueRounds } from '../../../events/tournament/round-robin.ts';
import { holdsResults, readResults } from '../../../events/tournament/sheet.ts';
import { rankPairs } from '../../../events/tournament/standings.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { describeSheetProblem } from '../../../messages/events/sheet-problems.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { flagParser } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { printNotes, readList } from '../../io/lists.ts';
import { paint } from '../../io/paint.ts';
import { padEnd, widthOf } from '../../io/wrap.ts';
import { openSession, type Session } from '../../session.ts';

/** A longer name sticks out, rather than widening every row. */
const WIDEST_COLUMN = 40;

function printProblems({ printer, language }: Session, problems: readonly SheetProblem[]): void {
  for (const problem of problems) {
    const cause = describeSheetProblem(problem, language);
    const said = problem.line === undefined ? cause : inputMessages[language].atLine(problem.line, cause);
    if (isWarning(problem)) printer.warn(said);
    else printer.refuse(said);
  }
}

async function printRounds(session: Session, file: string): Promise<void> {
  const { printer, language } = session;
  const messages = tournamentMessages[language];
  const text = await readList(session, file, (sheet) => holdsPairs(sheet, language));
  if (text === undefined) return;
  const lines = listPairs(text, language);
  const { pairs, problems } = readPairs(lines);
  printNotes(session, lines);
  printProblems(session, problems);
  if (pairs.length === 0) return;
  for (const [index, round] of leagueRounds([[...pairs.keys()]]).entries()) {
    printer.say(paint.bold(messages.round(index + 1)));
    for (const { match, table } of seatRound(round, 0)) {
      const [a, b] = [at(pairs, match.a), at(pairs, match.b)];
      printer.emit({ round: index + 1, table, a, b });
      printer.say(printable(`  ${messages.table(table)}: ${a} × ${b}`));
    }
    for (const pair of byesOf(round)) printer.say(printable(`  ${messages.bye(at(pairs, pair))}`));
    await printer.drain();
  }
}

function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = at(rows, 0).map((_, column) =>
    rows.reduce((widest, row) => Math.min(WIDEST_COLUMN, Math.max(widest, widthOf(at(row, column)))), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => padEnd(cell, at(widths, column)))
      .join('  ')
      .trimEnd(),
  );
}

async function printStandings(session: Session, file: string, regulation: Regulation): Promise<void> {
  const { printer, language } = session;
  const { columns, tieBreaks } = tournamentMessages[language];
  const text = await readList(session, file, holdsResults);
  if (text === undefined) return;
  const lines = listResults(text);
  if (!lines.ok) return printProblems(session, [lines.problem]);
  const { pairs, matches, problems } = readResults(lines.value);
  printNotes(session, lines.value);
  printProblems(session, problems);
  if (pairs.length === 0) return;
  const rows = [
    [columns.rank, columns.pair, columns.points, columns.won, columns.lost, columns.games, columns.decidedBy],
  ];
  for (const standing of rankPairs([...pairs.keys()], matches, { regulation })) {
    const { rank, pair, points, won, lost, scored: gamesWon, conceded: gamesLost } = standing;
    const decidedBy =
      standing.decidedBy &&
      (TIE_BREAKS.find((name) => TIE_BREAK_STEPS[name] === standing.decidedBy) ?? 'level');
    printer.emit({ rank, pair: at(pairs, pair), points, won, lost, gamesWon, gamesLost, decidedBy });
    const [games, tieBreak] = [`${gamesWon}–${gamesLost}`, decidedBy === null ? '' : tieBreaks[decidedBy]];
    rows.push([rank, printable(at(pairs, pair)), points, won, lost, games, tieBreak].map(String));
  }
  printer.say(alignColumns(rows).join('\n'));
}

export function define(command: Command, language: Language): void {
  const { help } = tournamentMessages[language];
  const readPoints = flagParser('--points', language, help.usePoints, (text) => {
    const [win = Number.NaN, loss = Number.NaN, noShow = 0, ...extra] = parseList(text, language);
    return extra.length === 0 && [win, loss, noShow].every((points) => isWholeIn(points, TABLE_POINTS))
      ? { win, loss, noShow }
      : undefined;
  });
  const useTieBreaks = commandMessages[language].useOneOf(TIE_BREAKS);
  const readTieBreaks = flagParser('--tie-breaks', language, useTieBreaks, (text) => {
    const names = [...new Set(text.split(',').map((name) => name.trim().toLowerCase()))];
    return names.every((name) => isOneOf(TIE_BREAKS, name)) ? names : undefined;
  });
  addExample(command, language, 'tento sueca torneio rodadas duplas.txt').helpCommand(false);
  addExample(command.command('rodadas'), language, 'tento sueca torneio rodadas duplas.txt')
    .aliases(['rounds', 'jornadas'])
    .description(help.rounds)
    .argument('<FILE>', help.pairsFile)
    .action((file: string) => printRounds(openSession(command, language), file));
  addExample(command.command('tabela'), language, 'tento sueca torneio tabela resultados.csv --points 3,1,0')
    .aliases(['standings', 'table'])
    .description(help.table)
    .argument('<FILE>', help.resultsFile)
    .option('--points <LIST>', help.points, readPoints)
    .option('--tie-breaks <LIST>', help.tieBreaks, readTieBreaks)
    .action(
      (
        file: string,
        { points, tieBreaks }: { points?: Partial<Regulation['points']>; tieBreaks?: TieBreak[] },
      ) =>
        printStandings(openSession(command, language), file, {
          ...DEFAULT_REGULATION,
          points: { ...DEFAULT_REGULATION.points, ...points },
          ...(tieBreaks && { ranking: rankingWith(tieBreaks) }),
        }),
    );
}
