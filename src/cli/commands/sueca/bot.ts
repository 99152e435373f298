import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { chooseCard } from '../../../games/sueca/bots/choose.ts';
import type { Level } from '../../../games/sueca/bots/levels.ts';
import { parseRequest } from '../../../games/sueca/formats/protocol.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import { addExample } from '../../help.ts';
import { runOrdered } from '../../io/ordered.ts';
import { openSession, type Session } from '../../session.ts';
import { addThreadsOption, withPool, type Pool } from './pool.ts';
import { botSeedOf, levelFlag, refuseLine } from './shared.ts';

const DEFAULT_LEVEL = 4;

/** A card takes a moment at most, so one thread needs no pool. */
const THIS_THREAD: Pick<Pool, 'chooseCard'> = {
  chooseCard: async ({ view, level, seed }) => chooseCard(view, level, seed),
};

function answerLines(session: Session, pool: typeof THIS_THREAD, level: Level): Promise<void> {
  const { printer, language } = session;
  const seed = botSeedOf(session);
  return runOrdered(session, { intro: suecaCommandMessages[language].botIntro }, async (text, line) => {
    const view = text === null ? undefined : parseRequest(text);
    if (!view?.ok) {
      const cause = view ? describeProblem(view.problem, language) : inputMessages[language].lineTooLong;
      return () => refuseLine(session, line, cause, { card: null });
    }
    const card = await pool.chooseCard({ view: view.value, level, seed });
    return () => {
      printer.emit({ card });
      printer.say(card);
    };
  });
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'echo "1 3 7H K.4.76.A7KJQ5 AS" | tento sueca bot');
  addThreadsOption(command, language, 1)
    .option(
      '--level <N>',
      suecaCommandMessages[language].help.level(DEFAULT_LEVEL),
      levelFlag(language),
      DEFAULT_LEVEL,
    )
    .action(({ level, threads }: { level: Level; threads: number }) => {
      const session = openSession(command, language);
      return threads === 1
        ? answerLines(session, THIS_THREAD, level)
        : withPool(threads, (pool) => answerLines(session, pool, level));
    });
}
