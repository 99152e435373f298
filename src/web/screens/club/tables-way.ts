// The way from a club to its tables, which are rooms.
import type { ClubView } from '../../../online/club/updates.ts';
import { linkTo } from '../../app/router.ts';
import { lastSeated } from '../room/running.tsx';
import { attended, enterRoom, leaveRoom } from '../room/session.ts';
import { noteClubOf, visits } from '../room/visits.ts';

/** With a token, to that seat; without, to watch. */
export async function goToTable(club: string, table: string, token?: string): Promise<void> {
  await noteClubOf(table, club);
  const room = attended.value;
  const isSeated = room?.code === table && room.token === token && !room.ending;
  if (token !== undefined && !isSeated) void enterRoom(table, token);
  location.assign(linkTo('sala', table));
}

/** Back in the club, a member has left any table whose match is not theirs to finish, so no rematch waits for them. */
export function leaveSpentTable(club: string, own: ClubView['table'] | undefined): void {
  const code = lastSeated.value?.code;
  if (code === undefined || visits.get(code).value?.club !== club) return;
  if (code === own?.code && own.phase !== 'over') return;
  leaveRoom(code);
  lastSeated.value = undefined;
}
