import { dealOfDay } from '../../../training/daily/schedule.ts';
import { DAILY_TABLE } from '../../../training/daily/table.ts';
import { linkTo } from '../../app/router.ts';
import { keepMatch, matchForOne, setup } from '../../storage/matches.ts';
import { keepAttempt, profile } from '../../storage/progress.ts';

/** Opens the table on a day's deal. It is practice if the profile has made its attempt. */
export function startDeal(day: string): void {
  const match = { ...matchForOne(DAILY_TABLE), deals: [dealOfDay(day)] };
  const started = Date.now();
  // With the day as their seed, the bots answer the same cards in the same way for everybody.
  const id = keepMatch(match, { started, botSeed: day, direction: setup.value.direction, daily: { day } });
  if (!profile.value.days.some((attempt) => attempt.day === day))
    keepAttempt({ day, match: id, started }, profile.value);
  location.assign(linkTo('dia', id));
}
