import type { TableStyle } from '../../../games/sueca/rules/rules.ts';
import type { BySeat, Seat } from '../../../games/sueca/rules/seats.ts';

export interface Seating {
  /** The seat at the bottom. */
  readonly seat: Seat;
  readonly names: BySeat<string>;
  readonly direction: TableStyle['direction'];
  /** The seats that get a bot's face. */
  readonly bots?: readonly Seat[];
  /** The seats whose people are not at the table. */
  readonly absent?: readonly Seat[];
}

export function sideOf(other: Seat, { seat, direction }: Omit<Seating, 'names'>): string {
  const sides =
    direction === 'clockwise' ? ['south', 'west', 'north', 'east'] : ['south', 'east', 'north', 'west'];
  return sides[(other - seat) & 3] ?? 'south';
}
