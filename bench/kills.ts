import { times } from '../src/core/lists.ts';
import { busyClub } from '../test/support/busy-club.ts';
import { busyClubEvents } from '../test/support/busy-club-events.ts';
import { busyEvents } from '../test/support/busy-events.ts';
import { BUSY_TABLES } from '../test/support/busy-tables.ts';
import { ARRANGEMENTS, together, workThroughKills, type Outcome } from '../test/support/kills.ts';
import { report } from './report.ts';

type Arrangement = keyof typeof ARRANGEMENTS;

const WORK = {
  rooms: BUSY_TABLES,
  'live events': [busyEvents],
  clubs: [busyClub],
  'club events': [busyClubEvents],
};
/** Each series has a new store, since a table that played through all the kills would fill its log. */
const KILLS_A_SERIES = 25;
/** Of each kind of work: a thousand kills in all. A takeover waits for a lease to end, so it gets the fewest. */
const SERIES: Readonly<Record<Arrangement, number>> = {
  'SQLite, restarted': 5,
  'Redis, restarted': 4,
  'Redis, two processes, of which the killed one stays dead': 1,
};

async function benchWork([name, starters]: [string, (typeof WORK)[keyof typeof WORK]]): Promise<void> {
  const arrangements = (Object.keys(SERIES) as Arrangement[]).flatMap((each) =>
    times(SERIES[each], () => each),
  );
  const outcomes: Outcome[] = [];
  for (const arrangement of arrangements) {
    // A series that stalls is a fault, and does not hide the others.
    const outcome = await workThroughKills(arrangement, starters, KILLS_A_SERIES, Date.now()).catch(
      (error: unknown) => ({ counts: {}, faults: [String(error)] }),
    );
    console.log(
      `${name}: ${outcomes.push(outcome) * KILLS_A_SERIES} kills (${arrangement})`,
      ...outcome.faults,
    );
  }
  const { counts, faults } = together(outcomes);
  for (const [counted, count] of Object.entries(counts)) report(`${name}: ${counted}`, count);
  report(`${name}: lost or repeated, and other faults`, faults.length, { atMost: 0 });
}

/** The kinds of work run side by side, since each spends much of its time waiting. */
export async function benchKills(): Promise<void> {
  await Promise.all(Object.entries(WORK).map(benchWork));
}
