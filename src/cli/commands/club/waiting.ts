// A terminal's time in a club before its match.
import { fail, ok, type Result } from '../../../core/result.ts';
import { printable } from '../../../core/text.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import type { ClubProblem } from '../../../online/club/client.ts';
import type { RoomLink } from '../../../online/protocol/links.ts';
import type { Session } from '../../session.ts';
import type { ClubVisit } from './visit.ts';

export interface Wish {
  readonly wait?: number;
  readonly seat?: Seat;
  readonly new?: boolean;
}

type Found = Promise<Result<Omit<RoomLink, 'base'>, ClubProblem>>;

/** Asks again whenever the seat is lost, as it is after a long break. */
export async function awaitTable({ printer, language }: Session, visit: ClubVisit, wish: Wish): Found {
  const [{ client }, messages] = [visit, clubCommandMessages[language]];
  const botsAt = wish.wait === undefined ? undefined : performance.now() + wish.wait * 1000;
  if (client.snapshot.view?.table?.phase === 'playing' && !wish.new) printer.warn(messages.resuming);
  const stood = wish.new ? await client.ask({ type: 'stand' }) : undefined;
  if (stood?.ok === false) return stood;

  for (let [hasAsked, shown] = [false, '']; ;) {
    const { view, ending } = client.snapshot;
    if (ending) return fail(ending);
    if (view?.table?.phase === 'playing') return ok({ code: view.table.code, token: view.table.token });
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
