// Logs of version 1 name seats instead of members, and hold a deal's seeds without its cards.
import * as v from 'valibot';
import { commitmentTo, dealFrom } from '../../games/sueca/fairness/fair-deal.ts';
import { seatSchema as seat } from '../../games/sueca/formats/schemas.ts';
import { bySeat, type Seat } from '../../games/sueca/rules/seats.ts';

const readSchema = v.variant('type', [
  v.object({ type: v.literal('sat'), seat, name: v.string(), holder: v.string() }),
  v.object({ type: v.literal('stood'), seat }),
  v.object({ type: v.literal('committed'), dealer: seat, secret: v.string() }),
  v.object({ type: v.literal('randomness'), seat, value: v.string() }),
  v.strictObject({ type: v.literal('dealt') }),
]);

function upgrade(entries: unknown[]): unknown[] {
  const [seats, randomness] = [new Map<string, Seat>(), new Map<Seat, string>()];
  let committed: { readonly dealer: Seat; readonly secret: string } | undefined;
  return entries.flatMap((entry): unknown => {
    if (!v.is(readSchema, entry)) return [entry];
    if (entry.type === 'sat' || entry.type === 'stood') {
      const joined =
        entry.type === 'sat' ? [{ holder: entry.holder, name: entry.name, role: entry.seat }] : [];
      const left = [...seats].filter(
        ([holder, place]) => place === entry.seat && holder !== joined[0]?.holder,
      );
      for (const [holder] of left) seats.delete(holder);
      for (const { holder, role } of joined) seats.set(holder, role);
      return [
        ...left.map(([holder]) => ({ type: 'left', holder })),
        ...joined.map((member) => ({ type: 'joined', ...member })),
      ];
    }
    if (entry.type === 'committed') {
      committed = entry;
      randomness.clear();
      return { version: 1, commitment: commitmentTo(entry.secret, entry.dealer), ...entry };
    }
    if (entry.type === 'randomness') randomness.set(entry.seat, entry.value);
    if (entry.type === 'randomness' || committed === undefined) return entry;
    const values = bySeat((place) => randomness.get(place) ?? null);
    const { trump, hands } = dealFrom(committed.secret, values, committed.dealer);
    return { type: 'dealt', trump, hands };
  });
}

export const fromVersion1 = v.object({
  settings: v.unknown(),
  entries: v.pipe(v.array(v.unknown()), v.transform(upgrade)),
});
