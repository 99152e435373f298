import { useEffect, useState } from 'preact/hooks';
import { isVisible } from '../../device/visibility.ts';
import { dayOf } from './calendar.ts';

/** A timer set for midnight would miss a sleeping phone or a change of time zone, so the date is just looked at. */
const LOOK_EVERY_MS = 10_000;

/** The device's date, which follows midnight while the screen is open. */
export function useToday(): string {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const look = (): void => setToday(dayOf(new Date()));
    const timer = setInterval(look, LOOK_EVERY_MS);
    look();
    return () => clearInterval(timer);
  }, [isVisible.value]);
  return today;
}
