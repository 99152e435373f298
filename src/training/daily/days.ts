// Days of the calendar, written `2027-01-31`. They are counted as dates, never as hours, which summer time bends.

/** One more for each day. Its years begin in March, so that a leap day comes last in one. */
export function dayNumber(day: string): number {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  const [years, months] = month > 2 ? [year, month - 3] : [year - 1, month + 9];
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  // From March on, every five months have 153 days.
  return 365 * years + leapDays + Math.floor((153 * months + 2) / 5) + date;
}

export interface Streaks {
  /** The run of days that today's deal continues, or has continued. */
  readonly current: number;
  readonly longest: number;
}

export function streaksOf(played: readonly string[], today: string): Streaks {
  const days = new Set(played.map(dayNumber));
  const firsts = [...days].filter((day) => !days.has(day - 1));
  const runs = firsts.map((first) => {
    let length = 1;
    while (days.has(first + length)) length++;
    return { first, length };
  });
  const now = dayNumber(today);
  // A run may end after today, for one who has since travelled west.
  const current = runs.find(({ first, length }) => first <= now && now <= first + length);
  return { current: current?.length ?? 0, longest: Math.max(0, ...runs.map(({ length }) => length)) };
}
