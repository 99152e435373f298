import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { at } from '../../../core/lists.ts';
import { judgeCard, reviewDeal, swingsOf, type ReviewOptions } from '../../../games/sueca/coach/review.ts';
import { isTurningPoint, reviewOf, type Judgement } from '../../../games/sueca/coach/verdict.ts';
import { dealAfter, type Deal } from '../../../games/sueca/rules/deal.ts';
import { hasCards, type Match } from '../../../games/sueca/rules/match.ts';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { stakesOf, viewOf } from '../../../games/sueca/rules/view.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import type { Voice } from '../../../messages/sueca/explain/index.ts';
import { seatNames } from '../../../messages/sueca/names.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { badFlag, wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { paint } from '../../io/paint.ts';
import type { Printer } from '../../io/printer.ts';
import { showStatus } from '../../io/status.ts';
import { openSession, type Session } from '../../session.ts';
import { drawJudgement, drawSummary, drawTrickHeading } from './draw-review.ts';
import { fieldsOf } from './explained.ts';
import { readRecordFile } from './record-file.ts';
import { drawCard } from './shared.ts';

interface Job {
  readonly deal: Deal;
  readonly number: number;
  readonly voice: Voice;
  readonly options: ReviewOptions;
}

/** A turn of the event loop sends what was printed, and notices a closed pipe. */
const send = setImmediate;

/** Each line has its exact values, which come last card first. */
async function emitReview(printer: Printer, { deal, number, voice, options }: Job): Promise<void> {
  for (const { explanation, praise, ...review } of reviewDeal(deal, options)) {
    printer.emit({
      deal: number,
      ...review,
      turningPoint: isTurningPoint(review),
      ...(explanation && fieldsOf(explanation, 'mistake', voice)),
      ...(praise && { praise: fieldsOf(praise, 'praise', voice) }),
    });
    await send();
  }
}

/** Forwards, without waiting for the exact values, which can take a minute. */
async function sayReview(printer: Printer, { deal, number, voice, options }: Job): Promise<void> {
  const table = tableMessages[voice.language];
  const dealer = table.dealtBy(voice.names[deal.dealer]);
  printer.say(`${paint.bold(table.deal(number))} · ${table.trump} ${drawCard(deal.trump)} (${dealer})`);
  const judgements: Judgement[] = [];
  for (const index of deal.play.keys()) {
    const judgement = judgeCard(deal, index, options);
    judgements.push(judgement);
    if (index % SEATS.length === 0) printer.say(drawTrickHeading(index, voice));
    printer.say(drawJudgement(judgement, viewOf(dealAfter(deal, index)).hand, voice));
    await send();
  }
  const reviews = Array.from(swingsOf(deal, options), ([index, swing]) =>
    reviewOf(at(judgements, index), swing),
  );
  printer.say(drawSummary(reviews.toReversed(), voice));
  await printer.drain();
}

async function reviewMatch(session: Session, match: Match, only: number | undefined): Promise<void> {
  const { printer, language, seed = 0 } = session;
  const { deals, players } = match;
  const { noCards, noSuchDeal, reviewing, cancel } = suecaCommandMessages[language];
  const table = tableMessages[language];
  if (only !== undefined && only > deals.length)
    throw badFlag('--deal', String(only), language, noSuchDeal(deals.length));
  if (deals.length === 0) printer.say(noSuchDeal(0));
  const voice = { language, names: players ? seatNames(match, language) : bySeat(table.seat) };
  for (const [index, deal] of deals.entries()) {
    const number = index + 1;
    if (only !== undefined && only !== number) continue;
    const onProgress = (): void =>
      showStatus(`${table.deal(number)}: ${reviewing} · ${process.uptime().toFixed(0)} s · ${cancel}`);
    if (hasCards(deal) && deal.play.length > 0) {
      const options = { ...stakesOf(match, index), seed, onProgress };
      await (session.json ? emitReview : sayReview)(printer, { deal, number, voice, options });
    } else printer.say(`${table.deal(number)}: ${noCards}\n`);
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
