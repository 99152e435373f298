// What the games at a table share.
import * as v from 'valibot';
import { whole } from '../../core/schemas.ts';
import { seatSchema } from '../../games/sueca/formats/schemas.ts';
import { SEATS } from '../../games/sueca/rules/seats.ts';

export const CLOCK_SECONDS = { min: 0, max: 600 };

/** How many of its latest matches a table keeps for those who missed their ends. */
export const KEPT_RECORDS = 5;

export const tableSettings = {
  /** Seconds for a turn, or 0 for no clock. */
  clock: whole(CLOCK_SECONDS.min, CLOCK_SECONDS.max),
  /** The match starts by itself once this many have sat. With 0, only the host starts it. */
  startAt: whole(0, SEATS.length),
};

/** True or missing, which is how a field that earlier releases lack says no. */
export const flagSchema = v.optional(v.literal(true));
export const seatsSchema = v.pipe(v.array(seatSchema), v.readonly());
/** Milliseconds until the room stops waiting, if it will. */
export const timeLeftSchema = v.nullable(whole(0, 86_400_000));
