import { ARRANGEMENTS, playThroughKills } from '../test/support/kills.ts';
import { report } from './report.ts';

const KILLS = 50;

export async function benchKills(): Promise<void> {
  for (const arrangement of Object.keys(ARRANGEMENTS) as (keyof typeof ARRANGEMENTS)[]) {
    const { cards, faults } = await playThroughKills(arrangement, KILLS, Date.now());
    console.log(arrangement, ...faults);
    report(`  cards played through ${KILLS} kills`, cards);
    report('  cards lost or repeated, and other faults', faults.length, { atMost: 0 });
  }
}
