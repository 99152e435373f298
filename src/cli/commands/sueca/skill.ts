import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { humanSeatOf } from '../../../games/sueca/bots/seating.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { LESSON_TITLES } from '../../../messages/course/titles.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { describeLevel, describeTrend, formatLoss, skillMessages } from '../../../messages/training/skill.ts';
import { costOf } from '../../../training/skill/cost.ts';
import { ownDealsIn, withoutCopies, type OwnDeal } from '../../../training/skill/own-deals.ts';
import { HABITS_SHOWN, skillOf, trendOf, type DealCost, type Skill } from '../../../training/skill/skill.ts';
import { flagParser } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { paint } from '../../io/paint.ts';
import { showStatus } from '../../io/status.ts';
import { wrap } from '../../io/wrap.ts';
import { openSession, type Session } from '../../session.ts';
import { readRecordFile } from './record-file.ts';

const TEXT_WIDTH = 78;

/** Undefined if a file was refused: a figure from the others would pass for the whole. */
async function readDeals(
  session: Session,
  files: readonly string[],
  seat?: Seat,
): Promise<OwnDeal[] | undefined> {
  const read = [];
  for (const file of files) read.push(await readRecordFile(session, file));
  const matches = read.filter((match) => match !== undefined);
  if (matches.length < files.length) return undefined;
  const deals = withoutCopies(matches.flatMap((match) => ownDealsIn(match, seat ?? humanSeatOf(match))));
  // A deal that was thrown in had no choices to leave out.
  const dealt = matches.flatMap((match) => match.deals.filter((deal) => !('redeal' in deal)));
  if (deals.length > 0 && deals.length < dealt.length)
    session.printer.warn(skillMessages[session.language].leftOut(dealt.length - deals.length));
  return deals;
}

function drawSkill(skill: Skill, costs: readonly DealCost[], language: Language): string {
  const [messages, trend] = [skillMessages[language], trendOf(costs)];
  const habits = skill.themes
    .slice(0, HABITS_SHOWN)
    .map(
      ({ theme, loss, mistakes }) =>
        `  ${LESSON_TITLES[language][theme]}: ${messages.habit(formatNumber(loss, language, 1), mistakes)}`,
    );
  return [
    `${paint.bold(formatLoss(skill, language))} ${messages.lost}, ${messages.over(skill.deals)}.`,
    ...wrap(describeLevel(skill, language), TEXT_WIDTH),
    ...(trend ? [describeTrend(trend, language)] : []),
    '',
    habits.length > 0 ? paint.bold(messages.habits) : messages.noHabits,
    ...habits,
  ].join('\n');
}

async function measure(session: Session, files: readonly string[], seat?: Seat): Promise<void> {
  const { printer, language, seed } = session;
  const { playing, cancel } = suecaCommandMessages[language];
  const deals = await readDeals(session, files, seat);
  if (deals === undefined) return;
  const costs: DealCost[] = [];
  for (const deal of deals) {
    // A turn of the event loop notices Ctrl-C.
    await setImmediate();
    showStatus(`${playing(costs.length + 1, deals.length)} · ${cancel}`);
    costs.push(costOf(deal, seed));
  }
  const skill = skillOf(costs);
  if (skill === undefined) return printer.refuse(skillMessages[language].noDeals(seat));
  printer.emit(skill);
  printer.say(drawSkill(skill, costs, language));
}

export function define(command: Command, language: Language): void {
  const { filesHelp, seatHelp } = skillMessages[language];
  const seatFlag = flagParser('--seat', language, commandMessages[language].useRange(0, 3), (text) =>
    SEATS.find((seat) => text === String(seat)),
  );
  addExample(command, language, 'tento sueca nivel partidas/*.json --seat 0')
    .argument('<FILE...>', filesHelp)
    .option('--seat <N>', seatHelp, seatFlag)
    .action((files: string[], { seat }: { seat?: Seat }) =>
      measure(openSession(command, language), files, seat),
    );
}
