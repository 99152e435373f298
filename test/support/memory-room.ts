// A room in this process, on a log in memory and a clock that the test moves.
import { onTestFinished, vi } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { choicesOf } from '../../src/games/sueca/rules/view.ts';
import { withCard } from '../../src/online/client/sueca-view.ts';
import { encode } from '../../src/online/protocol/wire.ts';
import { hashOf } from '../../src/server/log.ts';
import { openRoom } from '../../src/server/modules/log.ts';

export const GRACE = 30_000;

export function memoryRoom(lines, changes = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const journal = {
    append: async (place, entry) => place === lines.length && lines.push(entry) > 0,
    abandon(error) {
      throw error ?? new Error('an entry was out of place');
    },
  };
  const think = async ({ view }) => choicesOf(view)[0];
  const room = openRoom(lines, journal, {
    pace: 100,
    grace: GRACE,
    random: seededRandom(1),
    think,
    ...changes,
  });
  onTestFinished(() => {
    room.close();
    vi.useRealTimers();
  });
  const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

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
  return { lines, connect, pass };
}
