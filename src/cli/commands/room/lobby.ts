import { printable } from '../../../core/text.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import type { Session } from '../../session.ts';
import type { Visit } from './visit.ts';

export interface Wish {
  /** Missing for a spectator. */
  readonly sitting?: { readonly name: string; readonly seat: Seat | undefined } | undefined;
  readonly personalLink: string;
  readonly games: ReadonlyMap<string, unknown>;
}

/** Sits down and waits for the match. Undefined once the cause has been given, or the client has stopped. */
export async function awaitMatch(
  { printer, language }: Session,
  visit: Visit,
  { sitting, personalLink, games }: Wish,
): Promise<RoomView | undefined> {
  const [messages, words] = [roomCommandMessages[language], roomMessages[language]];
  function giveUp(cause: string): undefined {
    printer.refuse(cause);
  }
  let [isSeated, company] = [false, ''];
  for (; ; await visit.changed()) {
    const [{ view, ending }, refusal] = [visit.snapshot, visit.takeRefusal()];
    if (ending) return undefined;
    if (view === undefined) continue;
    const lacksSeat = sitting !== undefined && view.you === null;
    if (!games.has(view.settings.game)) return giveUp(messages.raceOnly);
    if (lacksSeat && view.phase !== 'lobby') return giveUp(messages.started);
    if (lacksSeat && refusal) return giveUp(words.refusals[refusal]);
    if (lacksSeat) visit.client.send({ type: 'sit', ...sitting });
    if (view.you !== null && !isSeated) {
      isSeated = true;
      printer.emit({ event: 'seated', seat: view.you, link: personalLink });
      printer.say(`${messages.seated(view.you)}\n  ${personalLink}\n${words.keepPrivate}`);
    }
    if (view.phase !== 'lobby') return view;
    const names = view.seats.map((occupant) => occupant?.name ?? null);
    if (lacksSeat || JSON.stringify(names) === company) continue;
    company = JSON.stringify(names);
    printer.emit({ event: 'lobby', names });
    printer.say(messages.atTable(printable(names.map((name) => name ?? '–').join(' · '))));
  }
}
