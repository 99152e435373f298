import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { chooseCard } from '../../../games/sueca/bots/choose.ts';
import type { Level } from '../../../games/sueca/bots/levels.ts';
import { parseRequest } from '../../../games/sueca/formats/protocol.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { addExample } from '../../help.ts';
import { openSession, type Session } from '../../session.ts';
import { addThreadsOption, withPool, type Pool } from './pool.ts';
import { answerLines, botSeedOf, levelFlag } from './shared.ts';

const DEFAULT_LEVEL = 4;

/** A card takes a moment at most, so one thread needs no pool. */
const THIS_THREAD: Pick<Pool, 'chooseCard'> = {
  chooseCard: async ({ view, level, seed }) => chooseCard(view, level, seed),
};

function playLines(session: Session, pool: typeof THIS_THREAD, level: Level): Promise<void> {
  const seed = botSeedOf(session);
  return answerLines(session, {
    intro: suecaCommandMessages[session.language].botIntro,
    parse: parseRequest,
    answer: (view) =>
      pool.chooseCard({ view, level, seed }).then((card) => ({ event: { card }, text: card })),
    refusal: () => ({ card: null }),
  });
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'echo "1 3 7H K.4.76.A7KJQ5 AS" | tento sueca bot');
  const { help } = suecaCommandMessages[language];
  addThreadsOption(command, language, 1)
    .option('--level <N>', help.level(DEFAULT_LEVEL), levelFlag(language), DEFAULT_LEVEL)
    .action(({ level, threads }: { level: Level; threads: number }) => {
      const session = openSession(command, language);
      return threads === 1
        ? playLines(session, THIS_THREAD, level)
        : withPool(threads, (pool) => playLines(session, pool, level));
    });
}
