// A club of test/support/memory-room.ts, with people who ask things of it.
import * as v from 'valibot';
import { expect } from 'vitest';
import { isAnswerTo } from '../../src/online/club/answers.ts';
import { clubUpdateSchema } from '../../src/online/club/updates.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { hashOf } from '../../src/server/log.ts';
import { openingEntry } from '../../src/server/modules/log.ts';
import { TERMS } from './club-clients.ts';
import { memoryRoom } from './memory-room.ts';
import { playOut } from './memory-table.ts';

export { padMatch, TERMS } from './club-clients.ts';

export const PASS = 'pass000000000000';

/** The first name is the founder's. */
export async function memoryClub(...names) {
  const founderKey = newToken();
  const room = memoryRoom([
    openingEntry({ club: 'Café', pass: PASS, founder: hashOf(founderKey), terms: TERMS }),
  ]);

  async function visit(key = newToken()) {
    const guest = await room.connect(key);
    let asked = 0;
    /** Gives the answer, or the reason for the refusal. */
    async function ask(request) {
      const refusal = await guest.act({ ...request, ask: ++asked });
      const answer = guest.updates.findLast((update) => update.ask === asked);
      if (refusal) return refusal;
      v.parse(clubUpdateSchema, answer);
      expect(answer.problem !== undefined || isAnswerTo(request.type, answer.value)).toBe(true);
      return answer.problem ?? answer.value;
    }
    return Object.defineProperties(Object.assign(guest, { key, ask }), {
      id: { get: () => guest.updates.findLast((update) => update.you)?.you.id },
      board: { get: () => guest.updates.findLast(({ type }) => type === 'board') },
    });
  }

  async function join(name, key?) {
    const guest = await visit(key);
    expect(await guest.ask({ type: 'join', name, pass: PASS })).toEqual({});
    return guest;
  }

  /** Takes these members to their table. */
  async function goToTable(members) {
    const table = room.roomAt(members[0].view.table.code);
    const seats = [];
    for (const { view } of members) seats.push(await table.connect(view.table.token));
    return { table, seats, playOut: () => playOut(table, seats) };
  }

  /** They ask to play, the last with `wait`, and go to the table that they are given. */
  async function seat(members, wait = null) {
    for (const member of members)
      await member.ask({ type: 'play', wait: wait === null ? null : member === members.at(-1) ? wait : 60 });
    return goToTable(members);
  }

  const members = [];
  for (const name of names) members.push(await join(name, members.length === 0 ? founderKey : undefined));
  return { ...room, members, founderKey, visit, join, goToTable, seat };
}

export async function ladderOf(member, more = {}) {
  const { rows } = await member.ask({ type: 'ladder', of: 'players', ...more });
  return Object.fromEntries(
    rows.map(({ members, played, won }) => [members.map(({ name }) => name).join(' & '), `${won}/${played}`]),
  );
}
