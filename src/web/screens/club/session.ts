// This tab's attendance at a club. It outlasts the club's screens while its member waits for a table or sits at one.
import { effect, signal, untracked } from '@preact/signals';
import { ClubClient, type ClubSnapshot } from '../../../online/club/client.ts';
import type { Board, ClubView } from '../../../online/club/updates.ts';
import { newToken } from '../../../online/protocol/secrets.ts';
import { route } from '../../app/router.ts';
import { keepMembership, loadMemberships, membershipsIn } from '../../storage/clubs.ts';
import { ownBase, visits } from '../room/visits.ts';
import { goToTable, leaveSpentTable } from './tables-way.ts';

export interface AttendedClub {
  readonly code: string;
  /** This device's, or a new one to join with. */
  readonly key: string;
  readonly pass: string | undefined;
  readonly client: ClubClient;
  readonly snapshot: ClubSnapshot;
  /** Whether the key would be lost with this tab. */
  readonly isUnsaved: boolean;
}

/** The club as a member sees it. */
export interface Club extends AttendedClub {
  readonly view: ClubView;
  readonly you: NonNullable<ClubView['you']>;
  readonly board: Board;
}

export interface ClubProps {
  readonly club: Club;
}

export const attendedClub = signal<AttendedClub>();
/** An entry that has been overtaken while it waited for storage gives up. */
let latestEntry: object | undefined;

export function asMember(attended: AttendedClub): Club | undefined {
  const { view, board, ending } = attended.snapshot;
  return view?.you && board && !ending ? { ...attended, view, you: view.you, board } : undefined;
}

function isShown(code: string): boolean {
  return route.value[0] === 'clube' && route.value[1] === code;
}

/** Whoever waited is led to their table from anywhere in the app, since three others wait for them. */
function follow(code: string, before: ClubView | undefined, after: ClubView | undefined): void {
  const table = after?.table;
  if (!before?.you || table?.phase !== 'playing' || table.code === before.table?.code) return;
  if (before.waiting || isShown(code)) void goToTable(code, table.code, table.token);
}

function namesIn({ view, board }: ClubSnapshot): { club: string; name: string } | undefined {
  return view?.you && board ? { club: board.name, name: view.you.name } : undefined;
}

export function hangUp(): void {
  attendedClub.value?.client.close();
  [attendedClub.value, latestEntry] = [undefined, undefined];
}

/** Connects with the key in use, in place of any other club. */
export async function enterClub(code: string, pass?: string): Promise<void> {
  hangUp();
  const entry = (latestEntry = {});
  await loadMemberships();
  if (entry !== latestEntry) return;
  const key = membershipsIn(code)[0]?.key ?? newToken();

  function change(changes: Partial<AttendedClub>): void {
    if (attendedClub.value && entry === latestEntry)
      attendedClub.value = { ...attendedClub.value, ...changes };
  }
  function onChange(snapshot: ClubSnapshot): void {
    const before = attendedClub.value?.snapshot;
    if (before === undefined || entry !== latestEntry) return;
    const names = namesIn(snapshot);
    if (names && JSON.stringify(names) !== JSON.stringify(namesIn(before)))
      void keepMembership({ code, key }, names).then((isSaved) => change({ isUnsaved: !isSaved }));
    follow(code, before.view, snapshot.view);
    change({ snapshot });
  }
  const client = new ClubClient({ link: { base: ownBase(), code, pass, key }, patience: Infinity, onChange });
  attendedClub.value = { code, key, pass, client, snapshot: client.snapshot, isUnsaved: false };
}

/** Keeps a connection that will do, so that moving between the club's screens is no absence. */
export function attendClub(code: string, pass?: string): void {
  const attended = attendedClub.value;
  const isMember = Boolean(attended?.snapshot.view?.you);
  const willDo = attended?.code === code && (isMember || pass === undefined || pass === attended.pass);
  if (!willDo || attended.snapshot.ending) void enterClub(code, pass);
}

function isNeeded({ code, snapshot: { view, ending } }: AttendedClub): boolean {
  const [screen, room = ''] = route.value;
  const isAtTable = screen === 'sala' && visits.get(room).value?.club === code;
  const isExpected = !ending && (Boolean(view?.waiting) || view?.table?.phase === 'playing');
  return isShown(code) || isAtTable || isExpected;
}

effect(() => {
  const attended = attendedClub.value;
  if (attended === undefined) return;
  const { code, snapshot } = attended;
  if (!isNeeded(attended)) untracked(hangUp);
  else if (isShown(code) && snapshot.view) untracked(() => leaveSpentTable(code, snapshot.view?.table));
});
