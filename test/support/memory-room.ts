// Rooms in this process, on logs in memory and a clock that the test moves.
import { onTestFinished, vi } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { choicesOf } from '../../src/games/sueca/rules/view.ts';
import { withCard } from '../../src/online/client/sueca-view.ts';
import { encode } from '../../src/online/protocol/wire.ts';
import { hashOf } from '../../src/server/log.ts';
import { openRoom } from '../../src/server/modules/log.ts';
import { writeOf } from '../../src/server/transport/journal.ts';

export const GRACE = 30_000;
export const CODE = '0000000000000000';

const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** `roomAt(code)` gives any room that this one has made, and `files` holds the texts of a room's own. */
export function memoryRoom(lines, changes = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
  const think = async ({ view }) => choicesOf(view)[0];
  const house = {
    pace: 100,
    grace: GRACE,
    random: seededRandom(1),
    now: () => Date.now(),
    mayGuess: () => true,
    think,
    ...changes,
  };
  const rooms = new Map();
  onTestFinished(() => {
    for (const { room } of rooms.values()) room.close();
    vi.useRealTimers();
  });
  return open(CODE, lines, house, rooms);
}

function open(code, lines, house, rooms) {
  const [files, mail] = [new Map(), []];
  const journal = {
    code,
    async store(change) {
      const write = writeOf(code, change);
      lines.splice(write.replaces ? 0 : lines.length, Infinity, ...write.lines);
      if (write.taken !== undefined) mail.shift();
      for (const [key, text] of write.files ?? []) {
        if (text === undefined) files.delete(key);
        else files.set(key, text);
      }
      for (const made of write.rooms ?? []) open(made.code, [...made.lines], house, rooms);
      for (const { to, text } of write.letters ?? []) {
        rooms.get(to)?.mail.push({ id: 0, letter: JSON.parse(text) });
        void rooms.get(to)?.room.takeLetters();
      }
      for (const dropped of write.drops ?? [])
        setTimeout(() => (rooms.get(dropped)?.room.close(), rooms.delete(dropped)));
      return true;
    },
    readMail: async () => [...mail],
    readFiles: async (keys) => keys.map((key) => (files.has(key) ? JSON.parse(files.get(key)) : undefined)),
    abandon(error) {
      throw error;
    },
  };
  const room = openRoom(lines, journal, house);

  async function connect(token, more = {}) {
    const guest = {
      holder: hashOf(token),
      updates: [],
      view: undefined,
      dismissal: undefined,
      excuse() {},
      dismiss: (reason) => (guest.dismissal = reason),
      send(frame) {
        const update = JSON.parse(frame.toString('utf8', 2));
        guest.updates.push(update);
        if (update.type === 'view') guest.view = update;
        if (update.type === 'card') guest.view = withCard(guest.view, update);
      },
      /** Gives the reason, if the action is refused. */
      async act(action) {
        const from = guest.updates.length;
        room.receive(guest, encode(action));
        await pass();
        return guest.updates.slice(from).find(({ type }) => type === 'refused')?.reason;
      },
      leave: () => (room.leave(guest), pass()),
      ...more,
    };
    room.join(guest);
    await pass();
    return guest;
  }
  rooms.set(code, { room, mail, lines, files, connect, pass, roomAt: (other) => rooms.get(other) });
  return rooms.get(code);
}
