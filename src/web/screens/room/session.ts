// This tab's attendance at a room. A seated person stays joined on every screen, so that a look at a review or at the
// settings is no absence.
import { signal } from '@preact/signals';
import { isSealed } from '../../../games/sueca/fairness/duplicate.ts';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import { Auditor } from '../../../online/client/auditor.ts';
import { NOT_JOINED, RoomClient, type Snapshot } from '../../../online/client/client.ts';
import { namesIn, seatsWith } from '../../../online/client/names.ts';
import type { Action, Reaction } from '../../../online/protocol/actions.ts';
import type { Refusal } from '../../../online/protocol/room.ts';
import { newToken } from '../../../online/protocol/secrets.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import { lastSeated, seatedHere } from './running.tsx';
import { noteSeal } from './seals.ts';
import { recallTab, rememberTab } from './tab.ts';
import {
  changePlace,
  forgetEmptyVisit,
  keepRoomMatch,
  noteClubOf,
  openPlace,
  ownBase,
  visits,
  type Visit,
} from './visits.ts';

const REMARK_MS = 5000;

type Remark =
  | { readonly type: 'refused'; readonly reason: Refusal }
  | { readonly type: 'dropped'; readonly seat: Seat | null }
  | { readonly type: 'reaction'; readonly seat: Seat; readonly reaction: Reaction };

export interface Attendance extends Snapshot {
  readonly code: string;
  readonly token: string;
  /** They pass after a few seconds. */
  readonly remarks: readonly Remark[];
  /** Whether the seat would be lost with this tab. */
  readonly isUnsaved: boolean;
  readonly send: (action: Action) => void;
  readonly contribute: () => void;
  readonly close: () => void;
}

export interface RoomProps {
  readonly room: Attendance & { readonly link: string; readonly personalLink: string };
  readonly view: RoomView;
}

export const attended = signal<Attendance>();
/** Set at once, while `attended` waits for storage. An entry that has been overtaken meanwhile gives up. */
export const entered = signal<{ readonly code: string }>();

function summaryOf(view: RoomView): { readonly name: string | null; readonly table: Visit['table'] } {
  const names = namesIn(view);
  const people = seatsWith(view, 'here', 'away', 'gone').map((seat) => names[seat]);
  return {
    name: view.you === null ? null : names[view.you],
    table: { game: view.settings.game, names: people },
  };
}

/** Stores whatever has changed that this device keeps. */
function keep(before: Attendance, after: Attendance): void {
  const { code, token, view, records, ending } = after;
  if (ending === 'no-room') forgetEmptyVisit(code);
  if (ending && lastSeated.value?.code === code && ending !== 'replaced') lastSeated.value = undefined;
  if (view === undefined || ending) return;
  const summary = summaryOf(view);
  const isNew = JSON.stringify(summary) !== JSON.stringify(before.view && summaryOf(before.view));
  if (isNew) changePlace(code, token, { name: summary.name }, summary.table);
  if (view.club?.code && view.club.code !== before.view?.club?.code) void noteClubOf(code, view.club.code);
  if (view.club?.code && view.club.event?.seal)
    noteSeal(view.club.code, view.club.event.id, view.club.event.seal);
  if (!isNew && records === before.records) return;
  seatedHere.value = view.you === null ? undefined : code;
  if (view.you !== null) lastSeated.value = { code, seen: Date.now() };
  else if (lastSeated.value?.code === code) lastSeated.value = undefined;
  for (const record of records) {
    const isUnderWay = record.you !== null && record.number === view.match && view.phase === 'playing';
    if (record.match.deals.length > 0 && !isSealed(record.match) && !before.records.includes(record))
      void keepRoomMatch(code, token, record, isUnderWay);
  }
}

function hangUp(): void {
  attended.value?.close();
  [attended.value, entered.value] = [undefined, undefined];
}

/** Joins a room, in place of any other. Naming the `wanted` token takes that seat from wherever it is open. */
export async function enterRoom(code: string, wanted?: string): Promise<void> {
  const tab = wanted === undefined ? recallTab(code) : undefined;
  if (seatedHere.value !== code) seatedHere.value = undefined;
  hangUp();
  const entry = (entered.value = { code });
  const { token, receipts } = await openPlace(code, wanted ?? tab?.token);
  if (entry !== entered.value) return;
  const visit = { id: tab?.visit ?? newToken(), isBack: tab !== undefined };
  rememberTab(code, { ...tab, token, visit: visit.id });

  function change(changes: (before: Attendance) => Partial<Attendance>): void {
    const before = attended.value;
    if (before && entry === entered.value) keep(before, (attended.value = { ...before, ...changes(before) }));
  }
  function remark(passing: Remark): void {
    change(({ remarks }) => ({ remarks: [...remarks, passing] }));
    setTimeout(
      () => change(({ remarks }) => ({ remarks: remarks.filter((other) => other !== passing) })),
      REMARK_MS,
    );
  }
  const client = new RoomClient({
    link: { base: ownBase(), code },
    token,
    visit,
    patience: Infinity,
    auditor: new Auditor(receipts, (kept) => changePlace(code, token, { receipts: kept })),
    onChange: (snapshot) => change(() => snapshot),
    onRefusal: (reason) => remark({ type: 'refused', reason }),
    onDropped: (seat) => remark({ type: 'dropped', seat }),
    onReaction: remark,
  });
  attended.value = {
    ...NOT_JOINED,
    code,
    token,
    remarks: [],
    isUnsaved: false,
    send: (action) => client.send(action),
    contribute: () => client.contribute(),
    close: () => client.close(),
  };
  const isSaved = await visits.get(code).isSaved();
  change(() => ({ isUnsaved: !isSaved }));
}

/** Ends this tab's attendance. A seat stays this device's, and a bot stands in. */
export function leaveRoom(code: string): void {
  if (seatedHere.value === code) seatedHere.value = undefined;
  if (entered.value?.code === code) hangUp();
}
