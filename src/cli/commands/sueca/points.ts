import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import type { Line } from '../../io/line-splitter.ts';
import { isBlank } from '../../../core/text.ts';
import { RANK_POINTS, type Rank } from '../../../games/sueca/rules/cards.ts';
import { EMPTY_TALLY, skipLine, tallyLine, type Tally } from '../../../games/sueca/rules/tally.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { describePile, tallyMessages } from '../../../messages/programs/tally.ts';
import { addExample } from '../../help.ts';
import { withLines } from '../../io/line-reader.ts';
import { paint, paintCard } from '../../io/paint.ts';
import { openSession, type Session } from '../../session.ts';

function printTotal({ printer, language }: Session, tally: Tally): void {
  const messages = tallyMessages[language];
  const { points, cards, problems, problemCount } = tally;
  if (problemCount > problems.length) printer.refuse(messages.unlisted(problemCount - problems.length));
  printer.emit({
    points,
    cards: cards.length,
    stopped: tally.stopped ?? 'end-of-input',
    problems: problems.map(({ code, line, column }) => ({ code, line, column })),
    problemCount,
  });
  printer.say(paint.bold(messages.total(points, cards.length)));
  printer.say(describePile(tally, language).join('\n'));
}

function drawCard(rank: Rank): string {
  return paintCard(rank) + (RANK_POINTS[rank] > 0 ? paint.green(`+${RANK_POINTS[rank]}`) : '');
}

function addLine(tally: Tally, line: Line, skipsBlanks: boolean): Tally {
  if (line === null) return skipLine(tally, 'line-too-long');
  return skipsBlanks && isBlank(line) ? skipLine(tally) : tallyLine(tally, line);
}

function countPile(session: Session, file: string | undefined): Promise<void> {
  const { printer, language } = session;
  const messages = tallyMessages[language];
  let tally = EMPTY_TALLY;
  const prompt = (typed: string): string => {
    const { points, cards } = tallyLine(tally, typed);
    return `${paint.cyan(messages.running(points, cards.length).padStart(21))} > `;
  };
  return withLines(session, { file, intro: messages.intro, prompt }, async (lines) => {
    while (tally.stopped === null) {
      const line = await lines.next();
      if (line === undefined) break;
      const before = tally;
      tally = addLine(before, line, lines.source.kind === 'file');
      for (const problem of tally.problems.slice(before.problems.length)) {
        const cause = messages.problems[problem.code](problem);
        printer.refuse(inputMessages[language].atColumn(problem.line, problem.column, cause));
      }
      const added = tally.cards.slice(before.cards.length);
      if (lines.source.kind === 'keyboard' && added.length > 0)
        printer.explain(added.map(drawCard).join(' '));
    }
    if (tally.stopped !== null && lines.holdsText())
      printer.warn(lines.locate(messages.notCountedAfter[tally.stopped]));
    printTotal(session, tally);
  });
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'echo "A 7 K Q 2" | tento sueca pontos')
    .argument('[FILE]', commandMessages[language].file)
    .action((file?: string) => countPile(openSession(command, language), file));
}
