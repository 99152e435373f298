// When a season's rounds are played. Times are those of the hall's clock, so no change of hour moves them.
/* oxlint-disable no-restricted-globals -- `Date` only does a calendar's arithmetic here, and never tells the time. */
import { times } from '../../core/lists.ts';

export interface Season {
  /** The earliest start, as `YYYY-MM-DDTHH:MM`. */
  readonly first: string;
  /** The days on which it is played, from 0 for Sunday. With none, it is played every day. */
  readonly weekdays: readonly number[];
  readonly roundsADay: number;
  /** How long a round lasts. */
  readonly minutes: number;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** The moment as if the hall were at UTC, which is how it must then be written. */
export function onHallClock(moment: string, minutesLater = 0): Date {
  return new Date(Date.parse(`${moment.replace(' ', 'T')}Z`) + minutesLater * MINUTE);
}

export function isMoment(text: string): boolean {
  return /^2\d{3}-\d\d-\d\dT\d\d:\d\d$/.test(text) && !Number.isNaN(onHallClock(text).getTime());
}

/** The starts of so many rounds. */
export function seasonDates({ first, weekdays, roundsADay, minutes }: Season, rounds: number): string[] {
  const starts: number[] = [];
  for (let day = onHallClock(first).getTime(); starts.length < rounds; day += DAY)
    if (weekdays.length === 0 || weekdays.includes(new Date(day).getUTCDay()))
      starts.push(...times(roundsADay, (round) => day + round * minutes * MINUTE));
  return starts
    .slice(0, rounds)
    .map((start) => new Date(start).toISOString().slice(0, 'YYYY-MM-DDTHH:MM'.length));
}

/** The first round that is set to start before an earlier one. */
export function firstOutOfOrder(dates: readonly (string | null)[]): number | undefined {
  const found = dates.findIndex(
    (date, round) => date !== null && dates.slice(0, round).some((other) => other !== null && other > date),
  );
  return found === -1 ? undefined : found;
}
