// Between days, written `2027-01-31`, and the device's clock. A bare date is read as UTC, in which all days are
// equally long, so it is written as UTC too: west of Greenwich it would otherwise show as the day before.
import type { Language } from '../../../core/language.ts';

const DAY_MS = 86_400_000;

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** The date on the device's own calendar. */
export function dayOf(moment: Date): string {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function addDays(day: string, count: number): string {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

export function formatDay(day: string, language: Language, style: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language, { ...style, timeZone: 'UTC' }).format(Date.parse(day));
}
