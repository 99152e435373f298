import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import { DECK_SIZE, DECKS, type Card } from '../../../games/blackjack/shoe.ts';
import { SYSTEMS } from '../../../games/blackjack/systems.ts';
import {
  checkCount,
  COUNT_LIMITS,
  COUNT_MODES,
  countRounds,
  countsOf,
  DEFAULT_COUNT,
  roundsFor,
  ROUNDINGS,
  type CountRound,
  type CountSettings,
} from '../../../training/drills/count.ts';
import { DEFAULT_ROUNDS } from '../../../training/drills/limits.ts';
import { findSlips } from '../../../training/drills/slip.ts';
import { blackjackMessages, describeSystem, formatCount } from '../../../messages/programs/blackjack.ts';
import {
  countMessages,
  explainSlips,
  explainTrueCount,
  introduceHeldOut,
  introduceRound,
  refuseTrueCount,
} from '../../../messages/training/count-drill.ts';
import { drillMessages } from '../../../messages/training/drills.ts';
import { randomFor } from '../../chance.ts';
import { addDrillFlags } from '../../drill/flags.ts';
import { runDrill } from '../../drill/run.ts';
import { drawTrail, judge, readNumber, type Task, type Verdict } from '../../drill/task.ts';
import { UsageError } from '../../exit-codes.ts';
import { choiceFlag, wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { openSession, type Session } from '../../session.ts';
import { drawCards, drawTable } from './cards.ts';

type Options = Partial<CountSettings> & { readonly rounds?: number };

/** Four characters a deck, so that a quarter of one shows. */
function drawTray({ left }: CountRound, decks: number): string {
  const full = 4 * (decks - left.length / DECK_SIZE);
  return `[${times(4 * decks, (place) => (place < full ? '█' : '·')).join('')}]`;
}

function markCount(round: CountRound, given: number, settings: CountSettings, language: Language): Verdict {
  const { mode, system } = settings;
  const signed = (count: number): string => formatCount(count, language);
  const [cards, correct] = [round.showings.flat(), given === round.answer];
  const counts = countsOf(system, round);
  const slips = findSlips(system, cards, given - round.answer);
  const lines = [judge(correct, signed(round.answer), signed(given), language)];
  if (mode === 'deck') lines.push(`${introduceHeldOut(settings, language)} ${drawCards(round.left)}`);
  if (mode === 'true-count') lines.push(explainTrueCount(round, language));
  else if (!correct) {
    const mark = (card: Card, place: number): string =>
      (slips.some(({ index }) => index === place) ? '▸' : '') + drawCards([card]);
    lines.push(
      explainSlips(slips, (card) => drawCards([card]), language),
      drawTrail(cards.map(mark), counts.map(signed)),
    );
  }
  const fields = {
    answer: round.answer,
    counts,
    slips: slips.map(({ index, countedAs }) => ({ index, countedAs })),
    ...(mode === 'deck' && { heldOut: round.left.map(({ rank }) => rank) }),
  };
  return { correct, fields, text: lines.join('\n') };
}

function taskOf(number: number, round: CountRound, settings: CountSettings, language: Language): Task {
  const { mode, decks, interval } = settings;
  const messages = countMessages[language];
  const showings = round.showings.map((cards) =>
    mode === 'table' ? drawTable(cards, language) : drawCards(cards),
  );
  const [event, text] =
    mode === 'true-count'
      ? [
          { running: round.running, decksLeft: round.left.length / DECK_SIZE },
          [
            `${messages.discards}: ${drawTray(round, decks)}`,
            blackjackMessages[language].running(formatCount(round.running, language)),
            messages.askTrue,
          ].join('\n'),
        ]
      : [
          {
            cards: round.showings.flat().map(({ rank }) => rank),
            start: round.start,
            shuffled: round.isNewShoe,
          },
          messages.askRunning,
        ];
  const read = readNumber(language, (given) => markCount(round, given, settings, language));
  return {
    intro: introduceRound(round, settings, language),
    showings,
    interval: mode === 'deck' ? null : interval * (round.showings[0]?.length ?? 1),
    listing: showings.join(mode === 'pairs' ? '   ' : ' '),
    questions: [{ event: { event: 'round', round: number, ...event }, text, read }],
  };
}

async function train(session: Session, { rounds, ...chosen }: Options): Promise<void> {
  const { language } = session;
  const settings = { ...DEFAULT_COUNT, ...chosen };
  if (checkCount(settings) !== undefined) throw new UsageError(refuseTrueCount(settings, language));
  const dealt = countRounds(settings, randomFor(session));
  await runDrill(session, {
    title: drillMessages[language].names[settings.mode],
    rules: describeSystem(settings.system, language),
    rounds: rounds ?? roundsFor(settings.mode),
    draw: (round) => taskOf(round, dealt.next().value, settings, language),
  });
}

export function define(command: Command, language: Language): void {
  const { help } = countMessages[language];
  addExample(command, language, 'tento vinte-e-um treino --mode pairs --system zen --decks 2')
    .option('--mode <MODE>', help.mode, choiceFlag('--mode', language, COUNT_MODES))
    .option(
      '--system <NAME>',
      blackjackMessages[language].systemHelp,
      choiceFlag('--system', language, SYSTEMS),
    )
    .option('--decks <N>', help.decks, wholeFlag('--decks', language, DECKS))
    .option('--cut <PERCENT>', help.cut, wholeFlag('--cut', language, COUNT_LIMITS.cut))
    .option('--every <N>', help.every, wholeFlag('--every', language, COUNT_LIMITS.every))
    .option('--held-out <N>', help.heldOut, wholeFlag('--held-out', language, COUNT_LIMITS.heldOut))
    .option('--rounding <HOW>', help.rounding, choiceFlag('--rounding', language, ROUNDINGS));
  addDrillFlags(command, language, DEFAULT_ROUNDS).action((options: Options) =>
    train(openSession(command, language), options),
  );
}
