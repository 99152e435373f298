import type { Feed } from '../../../online/live/feed.ts';
import type { Line } from './line.ts';

export interface EventProps {
  readonly line: Line;
  readonly feed: Feed;
}

export interface PairProps extends EventProps {
  /** The pair whose phone this is. */
  readonly pair: number;
}
