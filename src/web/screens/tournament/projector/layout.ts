// How rows are spread over a wall's columns and pages. Lengths are in ems of the smallest type that a hall can read.
import { times } from '../../../../core/lists.ts';

export interface Room {
  readonly width: number;
  readonly height: number;
}

export interface Shape {
  /** The narrowest that a column may be. */
  readonly width: number;
  /** A list's heading, which is repeated wherever the list goes on. */
  readonly head: number;
  readonly row: number;
}

/** Some rows of one list. */
export interface Piece {
  readonly list: number;
  readonly from: number;
  readonly to: number;
}

export interface Layout {
  /** How much larger than the smallest the type is. */
  readonly scale: number;
  /** Each page's columns. */
  readonly pages: readonly (readonly (readonly Piece[])[])[];
}

const SCALES = [1.8, 1.6, 1.45, 1.3, 1.2, 1.1];

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return times(Math.ceil(items.length / size), (index) => items.slice(index * size, (index + 1) * size));
}

/** A list is cut only if it is taller than a column, and then into even pieces that fill their pages. */
function cut(list: number, length: number, most: number, across: number): Piece[] {
  const needed = Math.ceil(length / most);
  const size = Math.ceil(length / (needed > across ? Math.ceil(needed / across) * across : needed));
  return times(Math.ceil(length / size), (index) => ({
    list,
    from: index * size,
    to: Math.min(length, (index + 1) * size),
  }));
}

function layOutAt(scale: number, lengths: readonly number[], shape: Shape, room: Room): Layout {
  const height = room.height / scale;
  const across = Math.max(1, Math.floor(room.width / scale / shape.width));
  const most = Math.max(1, Math.floor((height - shape.head) / shape.row));
  const columns: Piece[][] = [];
  let left = 0;
  for (const piece of lengths.flatMap((length, list) =>
    length > 0 ? cut(list, length, most, across) : [],
  )) {
    const tall = shape.head + (piece.to - piece.from) * shape.row;
    if (tall > left || piece.from > 0) {
      columns.push([]);
      left = height;
    }
    columns.at(-1)?.push(piece);
    left -= tall;
  }
  return { scale, pages: chunks(columns, across) };
}

/** Lists of these lengths, in the largest type that fits one page, or else in the smallest on several. */
export function layOut(lengths: readonly number[], shape: Shape, room: Room): Layout {
  const larger = SCALES.filter((scale) => scale * shape.width <= room.width);
  return (
    larger.map((scale) => layOutAt(scale, lengths, shape, room)).find(({ pages }) => pages.length === 1) ??
    layOutAt(1, lengths, shape, room)
  );
}
