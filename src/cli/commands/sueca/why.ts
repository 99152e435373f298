import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { botSeatsOf } from '../../../games/sueca/bots/seating.ts';
import { answerFor, type Question } from '../../../games/sueca/coach/answer.ts';
import { questionAt } from '../../../games/sueca/coach/question.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { formatHands, parseCard } from '../../../games/sueca/formats/notation.ts';
import type { Card } from '../../../games/sueca/rules/cards.ts';
import { isDealOver, tricksOf } from '../../../games/sueca/rules/deal.ts';
import { hasCards, type Match } from '../../../games/sueca/rules/match.ts';
import { bySeat } from '../../../games/sueca/rules/seats.ts';
import { playsIn } from '../../../games/sueca/rules/trick.ts';
import { stakesOf } from '../../../games/sueca/rules/view.ts';
import { adviceMessages } from '../../../messages/sueca/advice.ts';
import { passagesOfAnswer } from '../../../messages/sueca/answer.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import type { Voice } from '../../../messages/sueca/explain/index.ts';
import { seatNames } from '../../../messages/sueca/names.ts';
import { describeProblem } from '../../../messages/sueca/problems.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { UsageError } from '../../exit-codes.ts';
import { badFlag, wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { paint } from '../../io/paint.ts';
import { wrap } from '../../io/wrap.ts';
import { openSession, type Session } from '../../session.ts';
import { drawHand, TEXT_WIDTH } from './draw-review.ts';
import { readRecordFile } from './record-file.ts';
import { drawCard } from './shared.ts';

function drawAnswer(
  { view, card }: Question,
  passages: readonly string[],
  { language, names }: Voice,
): string {
  const { onTable, hand } = coachMessages[language].reading;
  const down = playsIn([tricksOf(view).current]).map((play) => `${names[play.seat]} ${drawCard(play.card)}`);
  const trick = adviceMessages[language].trick(trickNumberOf(view.play.length));
  const lines = [
    ...(down.length > 0 ? [`${onTable}: ${down.join(', ')}`] : []),
    `${hand}: ${drawHand(view.hand)}`,
    ...passages.flatMap((text) => wrap(text, TEXT_WIDTH)),
  ];
  return [
    '',
    `${paint.bold(`${trick} · ${names[view.seat]}`)} ${drawCard(card)}`,
    ...lines.map((line) => `  ${line}`),
  ].join('\n');
}

function tell({ printer, seed = 0n }: Session, question: Question, deal: number, voice: Voice): void {
  const answer = answerFor({ ...question, seed });
  const { card, stance, best, fairLoss, fairError, equals, kept, broken, explanation } = answer;
  const passages = passagesOfAnswer(answer, voice).map(({ text }) => text);
  const place = { deal, index: question.view.play.length, seat: question.view.seat, card };
  const example = explanation?.example;
  printer.emit({
    ...place,
    stance,
    best,
    fairLoss,
    fairError,
    equals,
    kept,
    broken,
    text: passages.join(' '),
    ...(explanation && {
      better: explanation.better,
      worse: explanation.worse,
      theme: explanation.theme,
      facts: explanation.facts,
      example: example && { ...example, hands: formatHands(example.hands) },
    }),
  });
  printer.say(drawAnswer(question, passages, voice));
}

async function answerDeal(
  session: Session,
  match: Match,
  cards: readonly Card[],
  only?: number,
): Promise<void> {
  const { printer, language } = session;
  const [words, table] = [suecaCommandMessages[language], tableMessages[language]];
  if (only !== undefined && only > match.deals.length)
    throw badFlag('--deal', String(only), language, words.noSuchDeal(match.deals.length));
  const number = only ?? match.deals.findLastIndex((deal) => hasCards(deal) && isDealOver(deal)) + 1;
  const deal = match.deals[number - 1];
  if (deal === undefined) return printer.refuse(words.noFinishedDeal);
  if (!hasCards(deal) || deal.play.length === 0)
    return printer.refuse(`${table.deal(number)}: ${words.noCards}`);
  const unplayed = cards.find((card) => !deal.play.includes(card));
  if (unplayed !== undefined) return printer.refuse(`${table.deal(number)}: ${words.notPlayed(unplayed)}`);
  const [stakes, bots] = [stakesOf(match, number - 1), botSeatsOf(match)];
  const asked = deal.play
    .map((_, index) => questionAt(deal, index, stakes, match.players))
    .filter(({ view, card }) => (cards.length > 0 ? cards.includes(card) : bots.includes(view.seat)));
  if (asked.length === 0) return printer.refuse(`${table.deal(number)}: ${words.noBotsCard}`);
  const voice = { language, names: match.players ? seatNames(match, language) : bySeat(table.seat) };
  printer.say(`${paint.bold(table.deal(number))} · ${table.trump} ${drawCard(deal.trump)}`);
  for (const question of asked) {
    tell(session, question, number, voice);
    // A turn of the event loop sends what was printed, and notices a closed pipe.
    await setImmediate();
  }
}

function cardOf(text: string, language: Language): Card {
  const card = parseCard(text);
  if (!card.ok) throw new UsageError(describeProblem(card.problem, language));
  return card.value;
}

export function define(command: Command, language: Language): void {
  const { help } = suecaCommandMessages[language];
  addExample(command, language, 'tento sueca porque partida.json 7H --deal 1')
    .argument('<FILE>', help.record)
    .argument('[CARD...]', help.askedCards)
    .option('--deal <N>', help.askedDeal, wholeFlag('--deal', language, { min: 1, max: 999_999 }))
    .action(async (file: string, typed: string[], { deal }: { deal?: number }) => {
      const cards = typed.map((text) => cardOf(text, language));
      const session = openSession(command, language);
      const match = await readRecordFile(session, file);
      if (match !== undefined) await answerDeal(session, match, cards, deal);
    });
}
