// What a room's decisions depend on beyond its log.
import type { Random } from '../../core/random.ts';
import type { Level } from '../../games/sueca/bots/levels.ts';
import type { Card } from '../../games/sueca/rules/cards.ts';
import type { BySeat } from '../../games/sueca/rules/seats.ts';
import type { View } from '../../games/sueca/rules/view.ts';
import type { Event } from './events.ts';

/** What all the tables of a process share. */
export interface House {
  /** Milliseconds that a bot waits before its card. */
  readonly pace: number;
  /** Milliseconds for which a person may be away before a bot stands in. */
  readonly grace: number;
  readonly random: Random;
  chooseCard(view: View, level: Level): Promise<Card>;
}

export interface Context {
  readonly house: House;
  /** Whether each seat has a person who is here, or not long away. */
  readonly attended: BySeat<boolean>;
}

/** The next thing that the room does by itself, unless somebody acts first. */
export interface Chore {
  /** Names the moment. The delay counts from when it began, however the chore has changed since. */
  readonly key: string;
  readonly delay: number;
  /** Whether people are shown the time that is left. */
  readonly isDeadline?: boolean;
  perform(): Event | Promise<Event>;
}
