// A terminal's time in a club before its match.
import { fail, ok, type Result } from '../../../core/result.ts';
import { printable } from '../../../core/text.ts';
import { SEATS, type Seat } from '../../../games/sueca/rules/seats.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import type { ClubClient, ClubProblem } from '../../../online/club/client.ts';
import type { RoomLink } from '../../../online/protocol/links.ts';
import type { Session } from '../../session.ts';
import type { ClubVisit } from './visit.ts';

export interface Wish {
  readonly wait?: number;
  readonly seat?: Seat;
  readonly late?: boolean;
  readonly new?: boolean;
}

type Found = Promise<Result<Omit<RoomLink, 'base'>, ClubProblem>>;

/** Asks for the first seat that a bot has, if there is one. Somebody else may be quicker. */
async function takeOver(client: ClubClient, wanted: Seat | undefined): Promise<void> {
  const [free] = (client.snapshot.board?.playing ?? []).flatMap(({ code, seats, isEvent }) =>
    SEATS.filter((seat) => !isEvent && seats[seat] === 'bot' && seat === (wanted ?? seat)).map((seat) => ({
      code,
      seat,
    })),
  );
  if (free) await client.ask({ type: 'take-over', ...free });
}

/** Asks again whenever the seat is lost, as it is after a long break. */
export async function awaitTable({ printer, language }: Session, visit: ClubVisit, wish: Wish): Found {
  const [{ client }, messages] = [visit, clubCommandMessages[language]];
  const botsAt = wish.wait === undefined ? undefined : performance.now() + wish.wait * 1000;
  const own = client.snapshot.view?.table;
  if (own && own.phase !== 'over' && !wish.new) {
    printer.warn(messages.resuming);
    return ok({ code: own.code, token: own.token });
  }
  const stood = wish.new ? await client.ask({ type: 'stand' }) : undefined;
  if (stood?.ok === false) return stood;

  for (let [hasAsked, shown] = [false, '']; ;) {
    const { snapshot } = client;
    const { view, ending } = snapshot;
    if (ending) return fail(ending);
    if (view?.table?.phase === 'playing') return ok({ code: view.table.code, token: view.table.token });
    if (wish.late) await takeOver(client, wish.seat);
    if (snapshot !== client.snapshot) continue;
    if (!hasAsked || !view?.waiting) {
      const wait = botsAt === undefined ? null : Math.max(0, Math.ceil((botsAt - performance.now()) / 1000));
      const asked = await client.ask({ type: 'play', wait, seat: wish.seat });
      if (!asked.ok && asked.problem !== 'at-table') return asked;
      hasAsked = true;
      continue;
    }
    const names = view.waiting.seats.map((waiter) => (waiter?.isHere ? waiter.name : null));
    if (shown !== (shown = JSON.stringify(names))) {
      printer.emit({ event: 'waiting', names });
      printer.say(messages.waiting(printable(names.map((name) => name ?? '–').join(' · '))));
    }
    await visit.changed();
  }
}

/** The table that started last. */
export async function awaitSpectacle({ printer, language }: Session, visit: ClubVisit): Found {
  for (let isFirst = true; ; isFirst = false) {
    const { board, ending } = visit.client.snapshot;
    if (ending || board === undefined) return fail(ending ?? 'removed');
    const table = board.playing.at(-1);
    if (table) return ok({ code: table.code });
    if (isFirst) printer.warn(clubCommandMessages[language].nothingToWatch);
    await visit.changed();
  }
}
