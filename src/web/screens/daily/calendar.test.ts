import { afterEach, expect, test, vi } from 'vitest';
import { addDays, dayOf, formatDay } from './calendar.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/Sao_Paulo', '2027-01-01T02:59:59Z', '2026-12-31'],
  ['America/Sao_Paulo', '2027-01-01T03:00:00Z', '2027-01-01'],
  ['Pacific/Kiritimati', '2026-12-31T10:00:00Z', '2027-01-01'],
  // The days on which summer time begins and ends have 23 and 25 hours.
  ['Europe/Lisbon', '2027-03-28T22:59:00Z', '2027-03-28'],
  ['Europe/Lisbon', '2027-03-28T23:00:00Z', '2027-03-29'],
  ['Europe/Lisbon', '2027-10-31T23:59:00Z', '2027-10-31'],
])('the date in %s at %s is %s', (zone, moment, day) => {
  vi.stubEnv('TZ', zone);
  expect(dayOf(new Date(moment))).toBe(day);
});

test.each(['America/Sao_Paulo', 'Europe/Lisbon', 'Pacific/Kiritimati'])(
  'a day is the same day in %s',
  (zone) => {
    vi.stubEnv('TZ', zone);
    expect(formatDay('2027-01-01', 'pt-BR', { day: 'numeric', month: 'long' })).toBe('1 de janeiro');
    expect([addDays('2027-03-29', -1), addDays('2027-10-31', 1)]).toEqual(['2027-03-28', '2027-11-01']);
  },
);
