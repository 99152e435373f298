import { busyClub } from '../test/support/busy-club.ts';
import { busyClubEvents } from '../test/support/busy-club-events.ts';
import { busyEvents } from '../test/support/busy-events.ts';
import { BUSY_TABLES } from '../test/support/busy-tables.ts';
import { ARRANGEMENTS, workThroughKills } from '../test/support/kills.ts';
import { report } from './report.ts';

const WORKLOADS = [...BUSY_TABLES, busyEvents, busyClub, busyClubEvents];

/** A thousand in all. A takeover waits for a lease to end, so that arrangement gets the fewest. */
const KILLS: Readonly<Record<keyof typeof ARRANGEMENTS, number>> = {
  'SQLite, restarted': 450,
  'Redis, restarted': 450,
  'Redis, two processes, of which the killed one stays dead': 100,
};

/** The arrangements run side by side, since each spends most of its time waiting. */
export async function benchKills(): Promise<void> {
  const runs = (Object.keys(KILLS) as (keyof typeof KILLS)[]).map(async (arrangement) => {
    const kills = KILLS[arrangement];
    const { counts, faults } = await workThroughKills(arrangement, WORKLOADS, kills, Date.now());
    console.log(arrangement, ...faults);
    for (const [name, count] of Object.entries(counts)) report(`  ${name} through ${kills} kills`, count);
    report('  lost or repeated, and other faults', faults.length, { atMost: 0 });
  });
  await Promise.all(runs);
}
