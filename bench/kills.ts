import { busyClub } from '../test/support/busy-club.ts';
import { busyClubEvents } from '../test/support/busy-club-events.ts';
import { busyEvents } from '../test/support/busy-events.ts';
import { BUSY_TABLES } from '../test/support/busy-tables.ts';
import { ARRANGEMENTS, together, workThroughKills, type Outcome } from '../test/support/kills.ts';
import { report } from './report.ts';

const WORKLOADS = [...BUSY_TABLES, busyEvents, busyClub, busyClubEvents];

/** Each series has a new store, since a table that played through all the kills would fill its log. */
const KILLS_A_SERIES = 25;
/** A thousand kills in all. A takeover waits for a lease to end, so that arrangement gets the fewest. */
const SERIES: Readonly<Record<keyof typeof ARRANGEMENTS, number>> = {
  'SQLite, restarted': 16,
  'Redis, restarted': 16,
  'Redis, two processes, of which the killed one stays dead': 8,
};

async function benchArrangement(arrangement: keyof typeof ARRANGEMENTS): Promise<void> {
  const outcomes: Outcome[] = [];
  while (outcomes.length < SERIES[arrangement]) {
    // A series that stalls is a fault, and does not hide the others.
    const outcome = await workThroughKills(arrangement, WORKLOADS, KILLS_A_SERIES, Date.now()).catch(
      (error: unknown) => ({ counts: {}, faults: [String(error)] }),
    );
    console.log(`${arrangement}: ${outcomes.push(outcome) * KILLS_A_SERIES} kills`, ...outcome.faults);
  }
  const { counts, faults } = together(outcomes);
  for (const [name, count] of Object.entries(counts)) report(`  ${name}`, count);
  report('  lost or repeated, and other faults', faults.length, { atMost: 0 });
}

/** The arrangements run side by side, since each spends most of its time waiting. */
export async function benchKills(): Promise<void> {
  await Promise.all((Object.keys(SERIES) as (keyof typeof SERIES)[]).map(benchArrangement));
}
