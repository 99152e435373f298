// An event in a club of test/support/memory-club.ts. Members 2k and 2k + 1 enter as a pair, and the first is the founder.
import { expect } from 'vitest';
import { times } from '../../src/core/lists.ts';
import { DEFAULT_SETTINGS } from '../../src/events/tournament/model.ts';
import { DEFAULT_REGULATION } from '../../src/events/tournament/regulation.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { memoryClub } from './memory-club.ts';
import { playUntil } from './memory-table.ts';

/** Of matches that one deal nearly always decides. */
export const tournament = (settings = {}, regulation = {}) => ({
  kind: 'tournament',
  settings: { ...DEFAULT_SETTINGS, ...settings },
  regulation: { ...DEFAULT_REGULATION, match: { kind: 'games', target: 1 }, ...regulation },
});

export async function memoryEvent(plan, entrants, { onlookers = 1, starts = true } = {}) {
  const club = await memoryClub(...times(entrants + onlookers, (place) => `Sócio ${place + 1}`));
  const [founder] = club.members;
  const { id } = await founder.ask({ type: 'open-event', key: newToken(), name: 'Taça', plan });
  const act = (member, deed) => member.ask({ type: 'in-event', id, deed });
  const rule = (deed) => act(founder, deed);
  const see = (member = founder) => member.ask({ type: 'event', id });
  const memberWith = (wanted) => club.members.find((member) => member.id === wanted);

  /** Brings these members, or all of a table's, to their seats by the tokens that the event gives them. */
  async function goTo({ code, seats, gaveUp }, ids = seats.filter((one) => one && !gaveUp.includes(one))) {
    const [room, guests] = [club.roomAt(code), []];
    for (const member of ids.map(memberWith))
      guests.push(await room.connect((await see(member)).tables.find((table) => table.code === code).token));
    const playOut = (choose?) => playUntil(room, guests, () => guests[0].view.club.isSpent, choose);
    return { room, guests, playOut };
  }

  async function play(table, choose?) {
    const visit = await goTo(table);
    await visit.playOut(choose);
    return visit;
  }

  /** Gives the event once it has no table left. */
  async function playOn() {
    for (let event = await see(); ; event = await see()) {
      if (event.tables.length === 0) return event;
      await play(event.tables[0]);
    }
  }

  for (const [place, member] of club.members.slice(0, entrants).entries()) {
    const partner = (place ^ 1) < entrants ? club.members[place ^ 1].id : null;
    expect(await act(member, { kind: 'enter', partner })).toEqual({});
  }
  if (starts) expect(await rule({ kind: 'start' })).toEqual({});
  return { ...club, id, founder, act, rule, see, memberWith, goTo, play, playOn };
}
