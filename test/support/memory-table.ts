// Plays a table of test/support/memory-room.ts for its guests.
import { parseRecord } from '../../src/games/sueca/formats/record.ts';
import { choicesOf } from '../../src/games/sueca/rules/view.ts';
import { awaitedShuffle, stepIn } from '../../src/online/client/sueca-view.ts';
import { newSecret } from '../../src/online/protocol/secrets.ts';

export const recordOf = ({ updates }) =>
  parseRecord(updates.findLast(({ type }) => type === 'record').record).value;

function moveOf({ view }, choose) {
  const [serial, step, dealt] = [awaitedShuffle(view), stepIn(view), view.table?.dealt];
  if (serial) return { type: 'randomness', serial, value: newSecret() };
  if (step.type !== 'card' || step.seat !== view.you) return undefined;
  return { type: 'card', serial: dealt.serial, index: dealt.play.length, card: choose(choicesOf(dealt)) };
}

/** The guests make their moves, and time passes for the bots, until the condition is met. */
export async function playUntil({ pass }, guests, isMet, choose = (cards) => cards[0]) {
  for (let steps = 0; !isMet(); steps++) {
    if (steps > 5000) throw new Error(`It never happened that: ${isMet}`);
    const mover = guests.find((guest) => moveOf(guest, choose));
    await (mover ? mover.act(moveOf(mover, choose)) : pass(100));
  }
}

export const playOut = (room, guests, choose?) =>
  playUntil(room, guests, () => guests[0].view.phase === 'over', choose);
