import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, times } from '../../../../core/lists.ts';
import { layOut } from './layout.ts';

const TABLE = { width: 21, head: 2.4, row: 1.4 };

test('every row is on one page, in order, and no page is wider or taller than the wall', () => {
  const rooms = fc.record({
    width: fc.integer({ min: 21, max: 70 }),
    height: fc.integer({ min: 6, max: 45 }),
  });
  fc.assert(
    fc.property(fc.array(fc.nat(128), { maxLength: 43 }), rooms, (lengths, room) => {
      const { scale, pages } = layOut(lengths, TABLE, room);
      const rows = pages
        .flat(2)
        .flatMap(({ list, from, to }) => times(to - from, (row) => `${list} ${from + row}`));
      expect(rows).toEqual(lengths.flatMap((length, list) => times(length, (row) => `${list} ${row}`)));
      const heights = pages
        .flat()
        .map((pieces) => sum(pieces.map(({ from, to }) => TABLE.head + (to - from) * TABLE.row)));
      expect(scale * Math.max(0, ...heights)).toBeLessThanOrEqual(room.height + 1e-9);
      expect(scale * TABLE.width * Math.max(0, ...pages.map(({ length }) => length))).toBeLessThanOrEqual(
        room.width + 1e-9,
      );
    }),
    { numRuns: 40 },
  );
});

test('a few rows are written larger, and a group is never split where it fits a column', () => {
  const wall = { width: 44, height: 20 };
  expect(layOut([4], TABLE, wall).scale).toBe(1.8);
  expect(
    layOut(
      times(32, () => 4),
      TABLE,
      wall,
    ).pages.flat(2),
  ).toHaveLength(32);
});
