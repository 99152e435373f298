// The end of a visit: the score, what the checks found, and the record.
import { cardPointsOf, isPlayedOut, scoreOf } from '../../../games/sueca/rules/match.ts';
import { formatRecord } from '../../../games/sueca/formats/record.ts';
import { pairOf } from '../../../games/sueca/rules/seats.ts';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { describeFinding } from '../../../messages/online/fair-deals.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { describeWinner } from '../../../messages/online/rooms.ts';
import { findingsOf, isCheat } from '../../../online/client/auditor.ts';
import { paint } from '../../io/paint.ts';
import { drawScore } from '../sueca/play/presenter.ts';
import { Saver } from '../sueca/play/saver.ts';
import type { Place } from './stages.ts';

export function report({ session, visit, look, view: { match: number }, save }: Place): void {
  const { printer, language } = session;
  const { records, alarms, view } = visit.snapshot;
  const isOver = view?.match !== number || view.phase !== 'playing';
  const { match, checks = [] } = records.find((record) => record.number === number) ?? {};
  if (match === undefined) return;
  for (const finding of findingsOf(checks, alarms)) {
    const line = describeFinding(finding, match.deals.length, language);
    printer.emit({ event: 'check', ...finding });
    if (isCheat(finding.verdict)) printer.refuse(line);
    else printer.say(line);
  }
  const { winner, games } = scoreOf(match);
  const points = match.rules.fixedDeals === undefined ? undefined : cardPointsOf(match).points;
  printer.say(drawScore(match, look).join('\n'));
  if (winner !== null)
    printer.say(paint.bold(describeWinner(winner, look.pairs ?? pairOf(look.seat), language)));
  else if (isPlayedOut(match)) printer.say(paint.bold(clubTableMessages[language].drawn));
  else if (isOver) printer.say(roomCommandMessages[language].endedEarly);
  if (winner !== null || isOver) printer.emit({ event: 'end', winner, games, points });
  const saver = save === undefined ? undefined : new Saver(session, save);
  saver?.begin(match, undefined);
  if (saver?.failure) printer.refuse(saver.failure);
  const record: unknown = JSON.parse(formatRecord(match));
  if (record instanceof Object) printer.emit(record);
}
