// What differs in a terminal at a club's table: the club gives the seats, and an event sets the course.
import { printable } from '../../../core/text.ts';
import { fingerprintOf } from '../../../games/sueca/fairness/duplicate.ts';
import { clubTableMessages } from '../../../messages/online/club-tables.ts';
import { suecaTableOf } from '../../../online/client/sueca-view.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import type { Session } from '../../session.ts';
import type { Visit } from './visit.ts';

/** Why one who wants a seat will get none. `isExpected` is for a token that the club has just given out. */
export function whyNoSeat(
  { club, phase }: RoomView,
  isExpected: boolean,
): 'reserved' | 'tooLate' | undefined {
  if (club?.promised === undefined && !isExpected) return 'reserved';
  return phase === 'over' ? 'tooLate' : undefined;
}

export function hasNextSet(view: RoomView | undefined): boolean {
  return view?.club?.event !== undefined && !view.club.isSpent;
}

export function introduceEvent({ printer, language }: Session, view: RoomView): void {
  const [event, { sealed }, words] = [view.club?.event, suecaTableOf(view), clubTableMessages[language]];
  if (event === undefined) return;
  const { name, round, sets, seal } = event;
  printer.emit({ event: 'round', name, round, sets: sets?.won, seal });
  printer.say(`${printable(name)} · ${words.round(round)}`);
  if (seal) printer.say(words.seal(fingerprintOf(seal)));
  if (sealed && view.you === null) printer.say(words.nothingToSee(sealed.played));
}

/** A duplicate that is over cannot be checked until the other tables have played it too. */
export async function awaitReveal({ printer, language }: Session, visit: Visit): Promise<void> {
  function isWaiting(): boolean {
    const { view, ending } = visit.snapshot;
    return !ending && view?.phase === 'over' && suecaTableOf(view).sealed !== undefined;
  }
  if (!isWaiting()) return;
  printer.emit({ event: 'sealed' });
  printer.say(clubTableMessages[language].sealed);
  while (isWaiting()) await visit.changed();
}
