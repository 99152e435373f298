// A terminal's time between matches: taking a seat, hosting, and voting for another.
import { isEndWord, printable } from '../../../core/text.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import { clubTableMessages, describeClosing } from '../../../messages/online/club-tables.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { absenteesAt } from '../../../online/client/names.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import type { Session } from '../../session.ts';
import { whyNoSeat } from './club-table.ts';
import type { Keyboard } from './keyboard.ts';
import type { Visit } from './visit.ts';

export interface Wish {
  /** Missing for a spectator. */
  readonly sitting?:
    { readonly name: string; readonly seat: Seat | undefined; readonly isExpected: boolean } | undefined;
  readonly personalLink: string;
  readonly games: ReadonlyMap<string, unknown>;
  /** The last match that this visit has seen out, or 0. */
  readonly after: number;
}

/** What may be typed now. */
function helpFor({ phase, you, host, club }: RoomView, { language }: Session): string {
  const [{ orders }, { startsItself, nextSet }] = [
    roomCommandMessages[language],
    clubTableMessages[language],
  ];
  if (club && phase === 'lobby') return startsItself;
  if (club?.event) return nextSet;
  if (phase === 'lobby') return you === host ? orders.host : orders.guest;
  return you === host ? `${orders.rematch} ${orders.change}` : orders.rematch;
}

/** Sits down and waits for the next match. Undefined once the person has left, the cause is given, or the client stops. */
export async function awaitMatch(
  session: Session,
  visit: Visit,
  { sitting, personalLink, games, after }: Wish,
  keyboard?: Keyboard,
): Promise<RoomView | undefined> {
  const { printer, language } = session;
  const [messages, words] = [roomCommandMessages[language], roomMessages[language]];
  const inClub = clubTableMessages[language];
  const last = { event: '', text: '', help: '' };
  let isSeated = after > 0;

  function giveUp(cause: string): undefined {
    printer.refuse(cause);
  }
  function isNew(kind: keyof typeof last, said: string): boolean {
    return last[kind] !== said && Boolean((last[kind] = said));
  }
  function describe({ seats, host, settings }: RoomView): void {
    const event = { event: 'lobby', names: seats.map((occupant) => occupant?.name ?? null), host };
    const company = messages.atTable(printable(event.names.map((name) => name ?? '–').join(' · ')));
    const text =
      'level' in settings ? `${company}\n${messages.terms(settings.level, settings.clock)}` : company;
    if (isNew('event', JSON.stringify(event))) printer.emit(event);
    if (isNew('text', text)) printer.say(text);
  }

  for (; ; await visit.changed()) {
    const [{ view, ending }, refusal] = [visit.snapshot, visit.takeRefusal()];
    if (ending) return undefined;
    if (view === undefined) continue;
    const lacksSeat = sitting !== undefined && view.you === null;
    if (!games.has(view.settings.game)) return giveUp(messages.raceOnly);
    if (view.club?.isSpent && view.match <= after)
      return giveUp(printable(describeClosing(absenteesAt(view), language)));
    if (lacksSeat && view.club) {
      const cause = whyNoSeat(view, sitting.isExpected);
      if (cause) return giveUp(inClub[cause]);
      if (view.club.promised !== undefined && isNew('text', inClub.promised)) printer.say(inClub.promised);
      continue;
    }
    if (lacksSeat && view.phase !== 'lobby') return giveUp(messages.started);
    if (lacksSeat && refusal) return giveUp(words.refusals[refusal]);
    if (lacksSeat) visit.client.send({ type: 'sit', name: sitting.name, seat: sitting.seat });
    if (view.you !== null && !isSeated) {
      isSeated = true;
      printer.emit({ event: 'seated', seat: view.you, link: personalLink });
      printer.say(`${messages.seated(view.you)}\n  ${personalLink}\n${words.keepPrivate}`);
    }
    if (view.phase !== 'lobby' && view.match > after) return view;
    if (lacksSeat) continue;
    if (view.phase === 'lobby') describe(view);
    if (refusal) printer.warn(words.refusals[refusal]);
    const isAsked = view.you !== null && view.votes.length > 0 && !view.votes.includes(view.you);
    // A bot is always up for another match.
    if (keyboard === undefined && isAsked)
      visit.client.send({ type: 'vote', motion: 'rematch', agrees: true });
    if (keyboard === undefined || view.you === null) continue;
    if (isNew('help', helpFor(view, session))) printer.say(last.help);
    // Lines that are piped in before the first match, or between an event's sets, are its cards.
    if (!keyboard.hasLine || !(keyboard.isTyped || (after > 0 && !view.club?.event))) continue;
    const line = keyboard.take();
    if (line === undefined || isEndWord(line ?? '')) return undefined;
    printer.warn(last.help);
  }
}
