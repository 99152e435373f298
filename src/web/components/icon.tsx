import type { VNode } from 'preact';

/** Strokes on a 24-unit square. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 00-4 0M7 17a2 2 0 104 0 2 2 0 00-4 0',
  hint: 'M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z',
  undo: 'M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4',
  cards: 'M9 4h10v14H9zM6 7L3 8l3 13 9-2',
  people:
    'M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 00-7 0M2.5 20c0-7 13-7 13 0M15.5 4.8a3.5 3.5 0 010 6.4M18 15c2.3.8 3.5 2.5 3.5 5',
  chart: 'M4 4v16h16M8 15l3.5-4 3 2.5L20 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  erase: 'M9 6h11v12H9l-6-6zM12 9.5l5 5m0-5l-5 5',
  check: 'M5 13l5 5 9-11',
  comb: 'M3 12h18M7 6v12M12 6v12M17 6v12M6 5h2m3 0h2m-7 14h2',
  trophy: 'M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 4 1 5 3 5m10-5h3c0 4-1 5-3 5M12 15v5m-4 0h8',
  clock: 'M4 13a8 8 0 1016 0 8 8 0 00-16 0M12 9v4l3 2M10 2h4',
  spade: 'M12 3c3 5 8 6 8 10a4 4 0 01-7 2.5L14.5 21h-5l1.5-5.5A4 4 0 014 13c0-4 5-5 8-10z',
  star: 'M12 3l2.7 5.9 6.3.7-4.7 4.4 1.3 6.4-5.6-3.2-5.6 3.2 1.3-6.4L3 9.6l6.3-.7z',
  key: 'M11 13l9-9m-3 3l3 3M3 16a4.5 4.5 0 109 0 4.5 4.5 0 00-9 0',
  chips: 'M4 7c0-4 16-4 16 0s-16 4-16 0v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0',
  table: 'M8 8h8a4 4 0 010 8H8a4 4 0 010-8M8 4.5h1m6 0h1M8 19.5h1m6 0h1',
  percent: 'M19 5L5 19M4.5 7a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0M14.5 17a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0',
  bits: 'M4 9a3 3 0 016 0v6a3 3 0 01-6 0zM15 8l3-2v12m-3 0h6',
  rock: 'M3 15l3-8 7-3 7 5 1 8-6 3H7zM6 7l5 5 9-3M11 12l-4 8',
  paper: 'M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6',
  scissors: 'M8.5 15.5L18 3M15.5 15.5L6 3M3.5 18a3 3 0 106 0 3 3 0 00-6 0M14.5 18a3 3 0 106 0 3 3 0 00-6 0',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
