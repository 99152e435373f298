// A club's dealings with its tables, each of which is a room. An order or a report is stored with the entry that
// causes it, and taken with the entries that it causes, so a match counts once whenever the server is killed.
import * as v from 'valibot';
import { bySeat } from '../../../games/sueca/rules/seats.ts';
import type { SuecaSettings } from '../../../online/protocol/sueca.ts';
import type { Effects, Letter } from '../../room/module.ts';
import { clubTable, tableReportSchema, type TableOrder } from '../club-table/contract.ts';
import type { ClubEntry, Entries } from './entries.ts';
import { termsAt } from './events/effects.ts';
import { hearEventTable } from './events/reports.ts';
import { settled } from './events/settle.ts';
import { memberWith, type ClubContext } from './lookup.ts';
import { matchOf } from './records.ts';
import { occupantOf } from './seats.ts';
import type { ClubState } from './state.ts';

/** What a table calls someone whose name has been erased. It reads the same in every language. */
const NO_NAME = '?';

function tableSettingsOf({ settings: { terms } }: ClubState): SuecaSettings {
  return { game: 'sueca', rules: terms.rules, level: terms.level, clock: terms.clock, startAt: 0 };
}

/** Only a table that this club made knows to write to it. One that has been dropped since may still have a match to tell. */
export function receive(state: ClubState, { from, body }: Letter, context: ClubContext): Entries {
  const { success, output: report } = v.safeParse(tableReportSchema, body);
  if (!success) return [];
  if (report.event !== undefined) return settled(state, hearEventTable(state, from, report), context);
  if (report.type === 'finished') return [{ type: 'match', ...matchOf(report) }];
  return report.type === 'progress' && state.tables.some(({ code }) => code === from)
    ? [{ type: 'heard', code: from, at: report.at, games: report.games, isOver: report.isOver }]
    : [];
}

function order(codes: readonly string[], body: TableOrder): Effects {
  return { letters: codes.map((to) => ({ to, body })) };
}

/** What an entry means for the tables. */
export function tableEffects(state: ClubState, entry: ClubEntry): Effects | undefined {
  const knowing = (id: number): string[] =>
    state.tables.flatMap(({ code, seats }) => (seats.includes(id) ? code : []));
  switch (entry.type) {
    case 'table': {
      const seats = bySeat((seat) => {
        const member = memberWith(state, entry.seats[seat] ?? 0);
        return member ? occupantOf(member, entry.code) : null;
      });
      const club = { code: entry.club, name: state.settings.club };
      const terms = termsAt(state, entry.code, tableSettingsOf(state));
      return { rooms: [clubTable(entry.code, { club, seats, ...terms })] };
    }
    case 'took-over': {
      const member = memberWith(state, entry.member);
      return (
        member && order([entry.code], { type: 'seat', seat: entry.seat, ...occupantOf(member, entry.code) })
      );
    }
    case 'gave-up':
      return order([entry.code], { type: 'remove', id: entry.member });
    case 'renamed':
      return order(knowing(entry.member), { type: 'rename', id: entry.member, name: entry.name });
    case 'erased':
      return order(knowing(entry.member), { type: 'remove', id: entry.member, name: NO_NAME });
    case 'dropped':
      return { drops: [entry.code] };
    default:
      return undefined;
  }
}
