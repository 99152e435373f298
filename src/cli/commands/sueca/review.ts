import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { sum } from '../../../core/lists.ts';
import type { Deal } from '../../../games/sueca/rules/deal.ts';
import { hasCards, type Match } from '../../../games/sueca/rules/match.ts';
import { reviewDeal } from '../../../games/sueca/coach/review.ts';
import { bySeat, SEATS, type BySeat } from '../../../games/sueca/rules/seats.ts';
import { isTurningPoint, trickNumberOf, type CardReview } from '../../../games/sueca/coach/verdict.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { adviceMessages, explainCard } from '../../../messages/sueca/advice.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { seatNames } from '../../../messages/sueca/names.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { badFlag, wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { paint } from '../../io/paint.ts';
import { showStatus } from '../../io/status.ts';
import { padEnd, widthOf, wrap } from '../../io/wrap.ts';
import { openSession, type Session } from '../../session.ts';
import { readRecordFile } from './record-file.ts';
import { drawCard } from './shared.ts';

type Names = BySeat<string>;

const TEXT_WIDTH = 72;
const COLUMN = 16;

function nameWidth(names: Names): number {
  return Math.max(8, ...names.map(widthOf)) + 2;
}

function drawReview(review: CardReview, names: Names, language: Language): string[] {
  const { seat, card, openLoss, fairLoss, fairError, verdict } = review;
  const fair =
    fairLoss === 0 ? '0' : `${formatNumber(fairLoss, language, 1)} ± ${formatNumber(fairError, language, 1)}`;
  const colour = verdict === 'mistake' ? paint.red : paint.yellow;
  const label = verdict === 'fine' ? '' : `  ${colour(adviceMessages[language].verdicts[verdict])}`;
  const row = `  ${padEnd(names[seat], nameWidth(names))}${padEnd(drawCard(card), 4)}${String(openLoss).padStart(COLUMN)}${fair.padStart(COLUMN)}${label}`;
  const reason =
    verdict === 'mistake' ? wrap(explainCard(review, drawCard(review.best), language), TEXT_WIDTH) : [];
  return [row, ...reason.map((line) => `      ${line}`)];
}

function drawTrick(reviews: readonly CardReview[], trick: number, names: Names, language: Language): string {
  const { cost, fair } = suecaCommandMessages[language].columns;
  const title = paint.bold(adviceMessages[language].trick(trick).padEnd(nameWidth(names) + 6));
  const rows = reviews
    .filter((review) => trickNumberOf(review.index) === trick)
    .flatMap((review) => drawReview(review, names, language));
  return [title + paint.dim(cost.padStart(COLUMN) + fair.padStart(COLUMN)), ...rows].join('\n');
}

function drawSummary(reviews: readonly CardReview[], names: Names, language: Language): string {
  const messages = adviceMessages[language];
  const pair = tableMessages[language].and(names[0], names[2]);
  const turns = reviews.filter(isTurningPoint).map((review) => {
    const swing = messages.swing(review.before, review.after);
    return `  ${messages.trick(trickNumberOf(review.index))}, ${names[review.seat]}, ${drawCard(review.card)}: ${swing} (${messages.verdicts[review.verdict]})`;
  });
  const players = SEATS.map((seat) => {
    const own = (verdict: CardReview['verdict']): CardReview[] =>
      reviews.filter((review) => review.seat === seat && review.verdict === verdict);
    const luck = messages.lostToLuck(sum(own('luck').map(({ openLoss }) => openLoss)));
    return `  ${padEnd(names[seat], nameWidth(names))}${messages.mistakes(own('mistake').length)}, ${luck}`;
  });
  const turning =
    turns.length === 0
      ? [messages.noTurningPoints]
      : [paint.bold(`${messages.turningPoints} (${pair})`), ...turns];
  return [
    '',
    ...wrap(messages.opening(pair, reviews[0]?.before ?? 0), TEXT_WIDTH),
    ...turning,
    '',
    ...players,
    '',
  ].join('\n');
}

async function reviewOne(session: Session, deal: Deal, number: number, names: Names): Promise<void> {
  const { printer, language, seed = 0 } = session;
  const table = tableMessages[language];
  const { reviewing, cancel } = suecaCommandMessages[language];
  const onProgress = (): void =>
    showStatus(`${table.deal(number)}: ${reviewing} · ${process.uptime().toFixed(0)} s · ${cancel}`);
  printer.say(
    `${paint.bold(table.deal(number))} · ${table.trump} ${drawCard(deal.trump)} (${table.dealtBy(names[deal.dealer])})`,
  );
  await printer.drain();
  const reviews: CardReview[] = [];
  for (const review of reviewDeal(deal, { seed, onProgress })) {
    reviews.unshift(review);
    printer.emit({ deal: number, ...review, turningPoint: isTurningPoint(review) });
    if (review.index % SEATS.length === 0)
      printer.say(drawTrick(reviews, trickNumberOf(review.index), names, language));
    // A turn of the event loop sends the line, and notices a closed pipe.
    await setImmediate();
  }
  printer.say(drawSummary(reviews, names, language));
}

async function reviewMatch(session: Session, match: Match, only: number | undefined): Promise<void> {
  const { printer, language } = session;
  const { deals, players } = match;
  const { noCards, noSuchDeal } = suecaCommandMessages[language];
  const table = tableMessages[language];
  if (only !== undefined && only > deals.length)
    throw badFlag('--deal', String(only), language, noSuchDeal(deals.length));
  if (deals.length === 0) printer.say(noSuchDeal(0));
  const names = players ? seatNames(match, language) : bySeat(table.seat);
  for (const [index, deal] of deals.entries()) {
    if (only !== undefined && only !== index + 1) continue;
    if (hasCards(deal) && deal.play.length > 0) await reviewOne(session, deal, index + 1, names);
    else printer.say(`${table.deal(index + 1)}: ${noCards}\n`);
  }
}

export function define(command: Command, language: Language): void {
  const { help } = suecaCommandMessages[language];
  addExample(command, language, 'tento sueca rever partida.json --deal 1')
    .argument('<FILE>', help.record)
    .option('--deal <N>', help.deal, wholeFlag('--deal', language, { min: 1, max: 999_999 }))
    .action(async (file: string, { deal }: { deal?: number }) => {
      const session = openSession(command, language);
      const match = await readRecordFile(session, file);
      if (match !== undefined) await reviewMatch(session, match, deal);
    });
}
