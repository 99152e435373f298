import { Option, type Command } from 'commander';
import { parseList } from '../../../core/amount.ts';
import { isWholeIn } from '../../../core/checks.ts';
import type { Language } from '../../../core/language.ts';
import { at, isOneOf } from '../../../core/lists.ts';
import { printable } from '../../../core/text.ts';
import { parseFile } from '../../../core/versioned.ts';
import { boardOf } from '../../../events/tournament/board.ts';
import { TOURNAMENT_FILE } from '../../../events/tournament/file.ts';
import { withPrizes } from '../../../events/tournament/final-ranking.ts';
import { byesOf, groupLetter, seatRound } from '../../../events/tournament/model.ts';
import {
  DEFAULT_REGULATION,
  rankingWith,
  TABLE_POINTS,
  TIE_BREAKS,
  type Regulation,
  type TieBreak,
} from '../../../events/tournament/regulation.ts';
import { isWarning, type SheetProblem } from '../../../events/tournament/names.ts';
import { holdsPairs, listPairs, readPairs } from '../../../events/tournament/pair-list.ts';
import { listResults, namesSets } from '../../../events/tournament/result-list.ts';
import { leagueRounds } from '../../../events/tournament/round-robin.ts';
import { holdsResults, readResults } from '../../../events/tournament/sheet.ts';
import { rankPairs } from '../../../events/tournament/standings.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { describeSheetProblem } from '../../../messages/events/sheet-problems.ts';
import {
  describeFileProblem,
  tournamentCommandMessages,
} from '../../../messages/events/tournament-command.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { UsageError } from '../../exit-codes.ts';
import { flagParser } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { printNotes, readList } from '../../io/lists.ts';
import { paint } from '../../io/paint.ts';
import { openSession, type Session } from '../../session.ts';
import { printRulebook, readRulebook } from './rulebook.ts';
import { printTable } from './standings.ts';

interface TableOptions {
  readonly points?: Partial<Regulation['points']>;
  readonly tieBreaks?: readonly TieBreak[];
  readonly regulation?: string;
  readonly why?: true;
  readonly final?: true;
}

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

function printEvent(session: Session, file: string, text: string, options: TableOptions): void {
  const { printer, language } = session;
  const words = tournamentCommandMessages[language];
  const read = parseFile(TOURNAMENT_FILE, text);
  if (!read.ok)
    return printer.refuse(`${file}: ${describeFileProblem(read.problem, TOURNAMENT_FILE.name, language)}`);
  if (options.regulation ?? options.points ?? options.tieBreaks)
    throw new UsageError(`${file}: ${words.ownRegulation}`);
  const event = boardOf(read.value);
  const { tables, placings } = event;
  if (options.final || tables.length === 0)
    return placings
      ? printTable(session, { event, rows: placings }, options.why)
      : printer.refuse(`${file}: ${words.notOver}`);
  for (const [index, rows] of tables.entries()) {
    if (index > 0) printer.say('');
    printTable(
      session,
      { event, rows, group: tables.length > 1 ? groupLetter(index) : undefined },
      options.why,
    );
  }
}

function regulationOf({ points, tieBreaks }: TableOptions): Regulation {
  return {
    ...DEFAULT_REGULATION,
    points: { ...DEFAULT_REGULATION.points, ...points },
    ...(tieBreaks && { ranking: rankingWith(tieBreaks) }),
  };
}

async function printStandings(session: Session, file: string, options: TableOptions): Promise<void> {
  const words = tournamentCommandMessages[session.language];
  if (file === '-' && options.regulation === '-') throw new UsageError(words.oneInput);
  const rulebook =
    options.regulation === undefined ? undefined : await readRulebook(session, options.regulation);
  if (options.regulation !== undefined && rulebook === undefined) return;
  // Without a regulation nothing says how long a match is, so no result is refused for its length.
  const given = rulebook?.regulation;
  const text = await readList(session, file, (sheet) => holdsResults(sheet, given));
  if (text === undefined) return;
  if (/^\s*\{\s*"/.test(text)) return printEvent(session, file, text, options);
  const lines = listResults(text, given?.match);
  if (!lines.ok) return printProblems(session, [lines.problem]);
  const { pairs, matches, problems } = readResults(lines.value, given);
  printNotes(session, lines.value);
  printProblems(session, problems);
  if (given?.match.kind !== 'sets' && namesSets(text)) session.printer.warn(words.setsUnread);
  if (given === undefined && problems.some(({ code }) => code === 'drawn-match'))
    session.printer.warn(words.drawsUnread);
  if (pairs.length === 0) return;
  const event = { names: pairs, regulation: given ?? regulationOf(options), penalties: [], withdrawn: [] };
  const standings = rankPairs([...pairs.keys()], matches, event);
  const rows = options.final ? withPrizes(standings, rulebook?.prizes ?? []) : standings;
  printTable(session, { event, rows, hasFlagNames: given === undefined }, options.why);
}

export function define(command: Command, language: Language): void {
  const { help } = tournamentCommandMessages[language];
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
  addExample(
    command.command('tabela'),
    language,
    'tento sueca torneio tabela resultados.csv --points 3,1,0',
    'tento sueca torneio tabela resultados.csv --regulation regulamento.json --why',
  )
    .aliases(['standings', 'table'])
    .description(help.table)
    .argument('<FILE>', help.resultsFile)
    .option('--points <LIST>', help.points, readPoints)
    .option('--tie-breaks <LIST>', help.tieBreaks, readTieBreaks)
    .addOption(new Option('--regulation <FILE>', help.regulation).conflicts(['points', 'tieBreaks']))
    .option('--why', help.why)
    .option('--final', help.final)
    .action((file: string, options: TableOptions) =>
      printStandings(openSession(command, language), file, options),
    );
  addExample(
    command.command('regulamento'),
    language,
    'tento sueca torneio regulamento cafe --json > regulamento.json',
  )
    .alias('regulation')
    .description(help.words)
    .argument('<FILE>', help.regulation)
    .action((file: string) => printRulebook(openSession(command, language), file));
}
