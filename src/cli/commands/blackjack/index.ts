import type { Command } from 'commander';
import { parseWhole } from '../../../core/amount.ts';
import type { Language } from '../../../core/language.ts';
import { fail } from '../../../core/result.ts';
import { excerpt } from '../../../core/text.ts';
import { countIn, groupOf, GROUPS, parseCards } from '../../../games/blackjack/count.ts';
import {
  dealRound,
  DECKS,
  favoursPlayer,
  needsShuffle,
  newShoe,
  trueCount,
  type Round,
} from '../../../games/blackjack/shoe.ts';
import { SYSTEMS, type System } from '../../../games/blackjack/systems.ts';
import { blackjackMessages, formatCount, SYSTEM_NAMES } from '../../../messages/programs/blackjack.ts';
import { formatSigned } from '../../../messages/common/catalog.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { randomFor } from '../../chance.ts';
import { choiceFlag, wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { runDialogue, type Question } from '../../io/dialogue.ts';
import { runFilter } from '../../io/filter.ts';
import { paint } from '../../io/paint.ts';
import { addLazyCommands } from '../../registry.ts';
import { openSession, type Session } from '../../session.ts';
import { drawCards, drawTable } from './cards.ts';

const TAGS = { low: '+1', neutral: ' 0', high: '-1' };

function countQuestion({ cards }: Round, language: Language): Question<number> {
  const messages = blackjackMessages[language];
  return {
    event: { event: 'round', cards: cards.map((card) => card.rank) },
    text: `${drawTable(cards, language)}\n${messages.question}`,
    read(line) {
      const count = parseWhole(line, language);
      return count.ok ? count : fail(messages.notACount(excerpt(line)));
    },
  };
}

function showResult({ printer, language }: Session, { cards, count, shoe }: Round, correct: boolean): void {
  const messages = blackjackMessages[language];
  const favourable = favoursPlayer(shoe);
  printer.emit({ event: 'result', correct, ...count, running: shoe.running, favourable });
  printer.say(
    correct ? paint.green(messages.right) : paint.red(messages.wrong(formatSigned(count.count, language))),
  );
  for (const group of GROUPS) {
    const members = drawCards(cards.filter((card) => groupOf(card.rank) === group));
    printer.say(
      `  ${TAGS[group]} × ${count[group]}  ${messages.groups[group].padEnd(8)} ${members}`.trimEnd(),
    );
  }
  printer.say(messages.running(formatSigned(shoe.running, language)));
  if (favourable) printer.say(paint.yellow(messages.favourable(formatSigned(trueCount(shoe), language, 1))));
  printer.say('');
}

function playRounds(session: Session, decks: number): Promise<void> {
  const { printer, language } = session;
  const messages = blackjackMessages[language];
  const random = randomFor(session);
  return runDialogue(session, messages, async (ask) => {
    const score = { correct: 0, rounds: 0 };
    let shoe = newShoe(random, decks);
    for (;;) {
      const round = dealRound(shoe);
      const answer = await ask(countQuestion(round, language));
      if (answer === undefined) break;
      const correct = answer === round.count.count;
      score.rounds++;
      if (correct) score.correct++;
      showResult(session, round, correct);
      shoe = round.shoe;
      if (needsShuffle(shoe)) {
        shoe = newShoe(random, decks);
        printer.emit({ event: 'shuffle' });
        printer.say(`${messages.shuffle}\n`);
      }
    }
    printer.emit({ event: 'score', ...score });
    printer.say(paint.bold(messages.score(score.correct, score.rounds)));
  });
}

function countLines(session: Session, file: string | undefined, system: System): Promise<void> {
  const { printer, language } = session;
  const messages = blackjackMessages[language];
  let running = 0;
  return runFilter(session, { file, intro: messages.countIntro(SYSTEM_NAMES[system]) }, (line) => {
    const ranks = parseCards(line);
    if (!ranks.ok) return { refused: messages.unknownCard(excerpt(ranks.problem.text)) };
    const count = countIn(system, ranks.value);
    running += count.count;
    const groups = GROUPS.map((group) => `${messages.groups[group]}: ${count[group]}`).join(', ');
    const [own, total] = [formatCount(count.count, language), formatCount(running, language)];
    printer.emit({ ...count, running });
    printer.say(`${messages.count(own)} ${paint.bold(messages.running(total))} (${groups})`);
    return 'accepted';
  });
}

export function define(command: Command, language: Language): void {
  const messages = blackjackMessages[language];
  addExample(command, language, 'tento vinte-e-um --decks 6')
    .option('--decks <N>', messages.decksHelp, wholeFlag('--decks', language, DECKS), 1)
    .action(({ decks }: { decks: number }) => playRounds(openSession(command, language), decks));
  addExample(command.command('contar'), language, 'echo "2 5 K♠ 10c" | tento vinte-e-um contar')
    .alias('count')
    .description(messages.countHelp)
    .argument('[FILE]', commandMessages[language].file)
    .option('--system <NAME>', messages.systemHelp, choiceFlag('--system', language, SYSTEMS), 'hi-lo')
    .action((file: string | undefined, { system }: { system: System }) =>
      countLines(openSession(command, language), file, system),
    );
  const drill = { name: 'treino', aliases: ['drill'], load: () => import('./drill.ts') } as const;
  addLazyCommands(command, [drill], { treino: messages.drillHelp }, language);
}
