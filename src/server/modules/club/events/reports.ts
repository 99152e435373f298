// Results that enter themselves: what an event makes of its tables' reports.
import type { Change } from '../../../../events/club-event/changes.ts';
import { drawnTable, outcomeOf, resultChange } from '../../../../events/club-event/course.ts';
import { isAwaited, type ClubEvent, type EventTable } from '../../../../events/club-event/model.ts';
import { otherPair, type Pair } from '../../../../games/sueca/rules/seats.ts';
import type { Finished, TableReport } from '../../club-table/contract.ts';
import type { ClubEntry } from '../entries.ts';
import { matchOf } from '../records.ts';
import type { ClubState } from '../state.ts';
import { changing, eventWith } from './entries.ts';
import { annulling, remembered } from './settle.ts';

function forfeit(event: ClubEvent, table: EventTable, side: Pair): Change[] {
  if (event.duplicate) {
    const drawn = drawnTable(event, table);
    const absent = [side === 0, side === 1] as const;
    return drawn && isAwaited(event, table) ? annulling(event, table.round, { ...drawn, absent }) : [];
  }
  const walkover = side === 0 ? ([null, 0] as const) : ([0, null] as const);
  return [resultChange(event, table, table.isPlayOff ? { playOff: otherPair(side) } : { score: walkover })];
}

/** Its match is held back from the club's memory, where anybody could review it. */
function finishDuplicate(event: ClubEvent, table: EventTable, report: Finished): Change[] {
  const [drawn, { result, record }] = [drawnTable(event, table), matchOf(report)];
  if (drawn === undefined || report.taken === undefined) return [];
  return [
    { kind: 'held', code: table.code, held: { result: { ...result, isRated: false }, record } },
    { kind: 'scored', round: table.round, table: { ...drawn, points: report.taken } },
  ];
}

function finishSet(event: ClubEvent, table: EventTable, { games, winner }: Finished): Change[] {
  const { code, sets, isPlayOff } = table;
  if (isPlayOff)
    return [winner === null ? { kind: 'released', code } : resultChange(event, table, { playOff: winner })];
  const outcome = event.tournament && outcomeOf(event.tournament.regulation.match, [...sets, games]);
  return [outcome ? resultChange(event, table, outcome) : { kind: 'set', code, games }];
}

export function hearEventTable(state: ClubState, code: string, report: TableReport): ClubEntry[] {
  const event = eventWith(state, report.event);
  const table = event?.tables.find((one) => one.code === code);
  if (event === undefined || table === undefined) {
    // It was overtaken by a founder's ruling. Its match is still the club's, unless it may be being played elsewhere.
    return report.type === 'finished' && !report.isSealed ? [{ type: 'match', ...matchOf(report) }] : [];
  }
  switch (report.type) {
    case 'waiting':
      return changing(event, { kind: 'came', code, members: report.came });
    case 'forfeit':
      return changing(event, ...forfeit(event, table, report.absent));
    case 'progress': {
      // Between sets, its people are no freer than in one.
      const isOver = event.duplicate !== undefined && (report.isOver || !isAwaited(event, table));
      return [
        ...(table.hasBegun ? [] : changing(event, { kind: 'begun', code })),
        { type: 'heard', code, at: report.at, games: report.isOver ? [0, 0] : report.games, isOver },
      ];
    }
    case 'finished':
      if (event.duplicate) return changing(event, ...finishDuplicate(event, table, report));
      return [
        ...remembered(state, event, [{ ...table, ...matchOf(report) }]),
        ...changing(event, ...finishSet(event, table, report)),
      ];
  }
}
