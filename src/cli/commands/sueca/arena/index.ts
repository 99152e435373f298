import type { Command } from 'commander';
import type { Language } from '../../../../core/language.ts';
import { excerpt } from '../../../../core/text.ts';
import { shuffleDeal } from '../../../../games/sueca/rules/deal.ts';
import {
  intervalOf,
  playDuplicate,
  type DuplicateResult,
  type Interval,
} from '../../../../games/sueca/bots/duplicate.ts';
import { PRESET_NAMES, PRESETS, type PresetName } from '../../../../games/sueca/rules/rules.ts';
import { seatAfter } from '../../../../games/sueca/rules/seats.ts';
import { formatNumber } from '../../../../messages/common/catalog.ts';
import { suecaCommandMessages } from '../../../../messages/sueca/commands.ts';
import { randomFor } from '../../../chance.ts';
import { choiceFlag, wholeFlag } from '../../../flags.ts';
import { addExample } from '../../../help.ts';
import { onExit } from '../../../io/exit.ts';
import { showStatus } from '../../../io/status.ts';
import { openSession, type Session } from '../../../session.ts';
import { Contender, MOST_FAULTS_IN_A_ROW } from './contender.ts';

interface Options {
  readonly deals: number;
  readonly timeout: number;
  readonly rules: PresetName;
}

class GaveUp extends Error {}

function printResult(
  { printer, language }: Session,
  results: readonly DuplicateResult[],
  a: Contender,
  b: Contender,
): void {
  const messages = suecaCommandMessages[language];
  const points = results.length > 0 ? intervalOf(results.map((result) => result.points)) : undefined;
  const games = results.length > 0 ? intervalOf(results.map((result) => result.netGames)) : undefined;
  const pace = ({ milliseconds, cards }: Contender): number => milliseconds / Math.max(1, cards);
  const draw = ({ mean, margin }: Interval): string =>
    formatNumber(mean, language, 2) + (margin === null ? '' : ` ± ${formatNumber(margin, language, 2)}`);
  printer.emit({
    event: 'result',
    deals: results.length,
    pointsA: points?.mean ?? null,
    margin95: points?.margin ?? null,
    netGamesA: games?.mean ?? null,
    netGamesMargin95: games?.margin ?? null,
    msPerMoveA: pace(a),
    msPerMoveB: pace(b),
    faultsA: a.faults,
    faultsB: b.faults,
  });
  if (points && games) printer.say(messages.arenaScore(results.length, draw(points), draw(games)));
  for (const [name, bot] of Object.entries({ A: a, B: b })) {
    printer.say(messages.arenaBot(name, formatNumber(pace(bot), language, 2), bot.faults));
  }
}

async function holdMatch(
  session: Session,
  commandA: string,
  commandB: string,
  { deals, timeout, rules }: Options,
): Promise<void> {
  const { printer, language } = session;
  const messages = suecaCommandMessages[language];
  const random = randomFor(session);
  const results: DuplicateResult[] = [];
  const enter = (bot: 'A' | 'B', command: string): Contender =>
    new Contender(command, timeout, ({ kind, line, reply }, inARow) => {
      const deal = results.length + 1;
      printer.emit({ event: 'fault', deal, bot, kind, line });
      printer.refuse(messages.fault(deal, bot, messages.faults[kind](excerpt(reply)), line));
      if (inARow === MOST_FAULTS_IN_A_ROW) throw new GaveUp(messages.gaveUp(bot, inARow));
    });
  const [a, b] = [enter('A', commandA), enter('B', commandB)];
  const stopBots = onExit(() => [a, b].forEach((bot) => bot.stop()));
  try {
    while (results.length < deals) {
      showStatus(`${messages.playing(results.length + 1, deals)} · ${messages.cancel}`);
      const deal = shuffleDeal(random, seatAfter(0, results.length));
      results.push(
        await playDuplicate(
          deal,
          PRESETS[rules],
          (view) => a.play(view),
          (view) => b.play(view),
        ),
      );
    }
  } catch (error) {
    if (!(error instanceof GaveUp)) throw error;
    printer.refuse(error.message);
  } finally {
    stopBots();
  }
  printResult(session, results, a, b);
}

export function define(command: Command, language: Language): void {
  const { help } = suecaCommandMessages[language];
  addExample(command, language, "tento sueca arena 'tento sueca bot --level 3' 'python3 bot.py' --deals 500")
    .argument('<A>', help.botCommand)
    .argument('<B>', help.botCommand)
    .option('--deals <N>', help.deals, wholeFlag('--deals', language, { min: 1, max: 1_000_000 }), 100)
    .option(
      '--timeout <MS>',
      help.timeout,
      wholeFlag('--timeout', language, { min: 1, max: 3_600_000 }),
      5000,
    )
    .option(
      '--rules <NAME>',
      help.rules('portugal'),
      choiceFlag('--rules', language, PRESET_NAMES),
      'portugal',
    )
    .action((a: string, b: string, options: Options) =>
      holdMatch(openSession(command, language), a, b, options),
    );
}
