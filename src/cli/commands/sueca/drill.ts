import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { at } from '../../../core/lists.ts';
import { fail, ok } from '../../../core/result.ts';
import { excerpt } from '../../../core/text.ts';
import {
  COMPASS,
  DEFAULT_MEMORY,
  drawMemory,
  MEMORY_ROUNDS,
  namesTheVoids,
  parseSeats,
  TRICKS,
  type MemoryRound,
  type MemorySettings,
} from '../../../training/drills/memory.ts';
import { rankOf, suitOf } from '../../../games/sueca/rules/cards.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { playsIn, type Trick } from '../../../games/sueca/rules/trick.ts';
import { suitName } from '../../../messages/common/card-names.ts';
import { drillMessages } from '../../../messages/training/drills.ts';
import { suecaDrillMessages } from '../../../messages/training/sueca-drills.ts';
import { randomFor } from '../../chance.ts';
import { addDrillFlags } from '../../drill/flags.ts';
import { runDrill } from '../../drill/run.ts';
import { judge, readNumber, type Task, type Verdict } from '../../drill/task.ts';
import { wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import type { Question } from '../../io/dialogue.ts';
import { paintCard } from '../../io/paint.ts';
import { openSession, type Session } from '../../session.ts';

type Options = Partial<MemorySettings> & { readonly rounds?: number };

function drawTrick(trick: Trick, language: Language): string {
  const { compass } = suecaDrillMessages[language];
  return playsIn([trick])
    .map(({ seat, card }) => `${at(compass, seat).padStart(5)} ${paintCard(rankOf(card), suitOf(card))}`)
    .join('  ');
}

function askNumber(
  round: MemoryRound,
  about: 'points' | 'trumps',
  text: string,
  language: Language,
): Question<Verdict> {
  const answer = round[about];
  function mark(given: number): Verdict {
    const correct = given === answer;
    const verdict = judge(correct, String(answer), String(given), language);
    const steps = `${suecaDrillMessages[language].columns[about]}: ${round.tallies.map((tally) => tally[about]).join(' → ')}`;
    return { correct, fields: { about, answer }, text: correct ? verdict : `${verdict} ${steps}` };
  }
  return { event: { event: 'question', about }, text, read: readNumber(language, mark) };
}

function askVoids(round: MemoryRound, language: Language): Question<Verdict> {
  const messages = suecaDrillMessages[language];
  const names = (seats: readonly Seat[]): string =>
    seats.map((seat) => messages.compass[seat]).join(' + ') || messages.nobody;
  return {
    event: { event: 'question', about: 'voids', suit: round.suit },
    text: `${messages.askVoids(suitName(round.suit, language))}\n${messages.howToName}`,
    read(line) {
      const seats = parseSeats(line);
      if (seats === undefined) return fail(`${messages.notSeats(excerpt(line))} ${messages.howToName}`);
      const correct = namesTheVoids(round, seats);
      const lines = [judge(correct, names(round.voids), names(seats), language)];
      if (!correct) lines.push(...round.tallies.map(({ trick }) => drawTrick(trick, language)));
      const fields = { about: 'voids', answer: round.voids.map((seat) => COMPASS[seat]) };
      return ok({ correct, fields, text: lines.join('\n') });
    },
  };
}

function taskOf(number: number, round: MemoryRound, interval: number, language: Language): Task {
  const messages = suecaDrillMessages[language];
  const trump = suitOf(round.deal.trump);
  const tricks = round.tallies.map(({ trick }) => trick);
  const intro = messages.trumpsAre(suitName(trump, language));
  const listed = tricks.map(({ leader, cards }) => ({ leader: COMPASS[leader], cards }));
  return {
    event: { event: 'round', round: number, trump, tricks: listed },
    intro,
    showings: tricks.map((trick) => `${drawTrick(trick, language)}\n\n${intro}`),
    interval: interval * SEATS.length,
    listing: tricks.map((trick) => drawTrick(trick, language)).join('\n'),
    questions: [
      askNumber(round, 'points', messages.askPoints, language),
      askNumber(round, 'trumps', messages.askTrumps, language),
      askVoids(round, language),
    ],
  };
}

async function train(session: Session, { rounds = MEMORY_ROUNDS, ...chosen }: Options): Promise<void> {
  const { language } = session;
  const { tricks, interval } = { ...DEFAULT_MEMORY, ...chosen };
  const random = randomFor(session);
  await runDrill(session, {
    title: drillMessages[language].names.memory,
    rules: suecaDrillMessages[language].intro,
    rounds,
    draw: (round) => taskOf(round, drawMemory(tricks, random), interval, language),
  });
}

export function define(command: Command, language: Language): void {
  const { tricksHelp } = suecaDrillMessages[language];
  addExample(command, language, 'tento sueca treino --tricks 6 --interval 800');
  command.option('--tricks <N>', tricksHelp, wholeFlag('--tricks', language, TRICKS));
  addDrillFlags(command, language, MEMORY_ROUNDS).action((options: Options) =>
    train(openSession(command, language), options),
  );
}
