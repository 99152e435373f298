// What a person may type to their table at any moment, in Portuguese or English.
import * as v from 'valibot';
import { actionSchema, type Action } from '../../../online/protocol/actions.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';

type Order = readonly [words: RegExp, action: (view: RoomView, number: number) => object];

const NO = /^(decline|withdraw|recusar|retirar)$/;
const voting = (motion: string, agrees: boolean) => (): object => ({ type: 'vote', motion, agrees });
const setting =
  (key: string) =>
  ({ settings }: RoomView, number: number): object => ({
    type: 'settings',
    settings: { ...settings, [key]: number },
  });

const ORDERS: Readonly<Record<RoomView['phase'], readonly Order[]>> = {
  lobby: [
    [/^(start|come[cç]ar)$/, () => ({ type: 'start' })],
    [/^(level|n[ií]vel) \d+$/, setting('level')],
    [/^(clock|rel[oó]gio) \d+$/, setting('clock')],
    [/^(seat|lugar) \d+$/, ({ seats, you }, seat) => ({ type: 'sit', name: seats[you ?? 0]?.name, seat })],
  ],
  playing: [
    [/^(end|terminar)$/, voting('end', true)],
    [NO, voting('end', false)],
  ],
  over: [
    [/^(rematch|revanche|desforra)$/, voting('rematch', true)],
    [NO, voting('rematch', false)],
    [/^(change|mudar)$/, () => ({ type: 'lobby' })],
  ],
};

/** Undefined if the line is no order for this moment, or its number is out of range. */
export function readOrder(line: string, view: RoomView): Action | undefined {
  const words = line.trim().toLowerCase().split(/\s+/);
  const [, make] = ORDERS[view.phase].find(([pattern]) => pattern.test(words.join(' '))) ?? [];
  const action = v.safeParse(actionSchema, make?.(view, Number(words[1])));
  return action.success ? action.output : undefined;
}
