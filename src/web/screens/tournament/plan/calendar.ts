// A season as a calendar file. Its times have no zone, so every phone shows them as the hall's clock does.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { withoutControls } from '../../../../core/text.ts';
import { plannedRounds } from '../../../../events/tournament/draw.ts';
import type { Ledger } from '../../../../events/tournament/ledger.ts';
import { nameOf, seatRound } from '../../../../events/tournament/model.ts';
import { onHallClock } from '../../../../events/tournament/season.ts';
import { download } from '../../../components/files.tsx';
import { inLine, placeOf, plannedName, titleOf } from '../board/words.ts';
import { itineraryOf } from '../pairs/itinerary.ts';

interface Entry {
  readonly round: number;
  readonly summary: string;
  readonly lines: readonly string[];
}

function entriesOf(event: Ledger, pair: number | undefined): Entry[] {
  if (pair !== undefined)
    return itineraryOf(event, pair)
      .filter(({ isBye }) => !isBye)
      .map(({ round, name, opponent, place }) => ({
        round,
        summary: inLine(name, opponent, place),
        lines: [],
      }));
  return plannedRounds(event).map((planned, round) => {
    const drawn = event.rounds[round];
    const lines = (drawn ? seatRound(drawn, event.settings.tables) : []).map(
      (seated) => `${placeOf(seated)}: ${nameOf(event, seated.match.a)} × ${nameOf(event, seated.match.b)}`,
    );
    return { round, summary: plannedName(planned, round), lines };
  });
}

export function hasDates({ schedule }: Ledger): boolean {
  return schedule.dates.some(Boolean);
}

/** Every dated round, or one pair's own. A later file has the same ids, so that it updates the earlier one. */
export async function exportCalendar(event: Ledger, pair?: number): Promise<void> {
  const { default: ical } = await import('ical-generator');
  // The library makes an id even for an entry that is given one, by a function that plain HTTP lacks.
  if (!isSecureContext) Object.assign(crypto, { randomUUID: () => '' });
  const { dates, minutes, venue } = event.schedule;
  // The seed itself would foretell the draws.
  const mark = bytesToHex(sha256(utf8ToBytes(`calendar ${event.seed}`))).slice(0, 24);
  const events = entriesOf(event, pair).flatMap(({ round, summary, lines }) => {
    const start = dates[round];
    if (!start) return [];
    return {
      id: `${mark}-${pair ?? 'all'}-${round}@tento`,
      sequence: event.changes.length,
      floating: true,
      start: onHallClock(start),
      end: onHallClock(start, minutes),
      summary: withoutControls(inLine(titleOf(event), summary)),
      description: lines.map(withoutControls).join('\n') || null,
      location: withoutControls(venue) || null,
    };
  });
  download('calendario', 'ics', `${ical({ prodId: '//Tento//Tento//EN', events }).toString()}\r\n`);
}
