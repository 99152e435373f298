import type { Race } from './race.ts';

export const TRACK_STYLES = ['dash', 'hash'] as const;
/** `dash` draws free squares and obstacles as `-` and `*`, and `hash` as `#` and `@`. */
export type TrackStyle = (typeof TRACK_STYLES)[number];

export const TRACK_MARKS: Readonly<Record<TrackStyle, { readonly free: string; readonly obstacle: string }>> =
  {
    dash: { free: '-', obstacle: '*' },
    hash: { free: '#', obstacle: '@' },
  };

/** One character a square. A player hides an obstacle, and a shared square shows `&`. */
export function formatTrack({ board, squares }: Race, style: TrackStyle = 'dash'): string {
  const { free, obstacle } = TRACK_MARKS[style];
  const marks = board.map((value, square) => {
    const first = squares.indexOf(square);
    if (first === -1) return value === -1 ? obstacle : free;
    return first === squares.lastIndexOf(square) ? String(first + 1) : '&';
  });
  return marks.join('');
}
