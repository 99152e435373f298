// Judges a profile's finished deals in a worker, the newest first. It may be stopped at any point, and goes on later.
import { humanSeatOf, isWatched } from '../../../../games/sueca/bots/seating.ts';
import type { Profile } from '../../../../training/progress/profile.ts';
import { ownDealsIn, withoutCopies, type OwnDeal } from '../../../../training/skill/own-deals.ts';
import { keepCost, knownCosts } from '../../../storage/deal-costs.ts';
import { matches, type SavedMatch } from '../../../storage/matches.ts';
import { ownerOf, profile } from '../../../storage/progress.ts';
import { suecaEngine } from '../../../workers/start.ts';

export const MOST_DEALS = 100;
/** On a shared device, a profile's deals are sought no further back than this. */
const MOST_MATCHES = 500;
/** Opening a match replays it, so the page is given a turn after this many. */
const MATCHES_AT_ONCE = 4;

function dealsOf({ match, profile: player }: SavedMatch, owner: Profile): OwnDeal[] {
  return !isWatched(match) && ownerOf(player) === owner ? ownDealsIn(match, humanSeatOf(match)) : [];
}

/** Of this tab's profile, the oldest first. */
async function recentDeals(signal: AbortSignal): Promise<OwnDeal[]> {
  await matches.loadNewest(MOST_MATCHES);
  let deals: OwnDeal[] = [];
  for (const [place, id] of matches.ids().slice(0, MOST_MATCHES).entries()) {
    if (place % MATCHES_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted || deals.length >= MOST_DEALS) break;
    const saved = (await matches.load(id)).value;
    if (saved) deals = withoutCopies([...dealsOf(saved, profile.value), ...deals]);
  }
  return deals.slice(-MOST_DEALS);
}

/** `onFound` is given the deals that count, before any is judged. Once stopped, the promise may never settle. */
export async function reviewOwnDeals(
  signal: AbortSignal,
  onFound?: (deals: readonly OwnDeal[]) => void,
): Promise<void> {
  const deals = await recentDeals(signal);
  if (signal.aborted) return;
  onFound?.(deals);
  const [engine, inUse] = [suecaEngine(), new Set(deals.map(({ key }) => key))];
  signal.addEventListener('abort', () => engine.stop());
  try {
    for (const own of deals.toReversed())
      if (!signal.aborted && !knownCosts().has(own.key))
        keepCost(own.key, await engine.run((api) => api.costOf(own)), inUse);
  } finally {
    engine.stop();
  }
}
