import './outcome.css';
import type { VNode } from 'preact';
import { pairOf, seatAfter, type ByPair, type Seat } from '../../../games/sueca/rules/seats.ts';
import { Portrait } from './portrait.tsx';
import type { Seating } from './seating.ts';

/** The two pairs and their shares of a deal's points. It only pictures what a sentence beside it says. */
export function Outcome({
  points,
  seating,
}: {
  readonly points: ByPair<number>;
  readonly seating: Seating;
}): VNode {
  const pair = (first: Seat): VNode => (
    <div class="pair" style={{ flexGrow: points[pairOf(first)] }}>
      {[first, seatAfter(first, 2)].map((seat) => (
        <Portrait key={seat} seat={seat} isBot={seating.bots?.includes(seat)} name={seating.names[seat]} />
      ))}
      <b>{points[pairOf(first)]}</b>
    </div>
  );
  return (
    <div class="outcome" aria-hidden>
      {pair(seating.seat)}
      {pair(seatAfter(seating.seat))}
    </div>
  );
}
