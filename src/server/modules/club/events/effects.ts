// What an event's entries mean for its tables and its file.
import { at } from '../../../../core/lists.ts';
import type { ClubEvent, EventTable } from '../../../../events/club-event/model.ts';
import { sealRound } from '../../../../games/sueca/fairness/duplicate.ts';
import type { SuecaSettings } from '../../../../online/protocol/sueca.ts';
import type { Effects } from '../../../room/module.ts';
import type { EventTerms, TableOrder } from '../../club-table/contract.ts';
import type { ClubState } from '../state.ts';
import { eventWith, type EventEntry } from './entries.ts';
import { fileEvent } from './files.ts';

interface Terms {
  readonly settings: SuecaSettings;
  readonly event?: EventTerms;
}

function termsOf(event: ClubEvent, { round, isPlayOff }: EventTable, usual: SuecaSettings): Terms {
  const { id, name, plan, duplicate } = event;
  const named = { id, name, round: round + 1 };
  if (plan.kind === 'duplicate') {
    const secrets = duplicate?.secrets ?? [];
    const sealed = { ...sealRound(secrets, plan.deals, round), secret: at(secrets, round) };
    return {
      // A redeal would leave the tables with different cards.
      settings: { ...usual, rules: { ...usual.rules, redeal: false } },
      event: { ...named, grace: plan.grace, fixedDeals: plan.deals, duplicate: sealed },
    };
  }
  const { match, deal, grace } = plan.regulation;
  const target = match.kind === 'deals' ? usual.rules.target : match.target;
  const fixedDeals = isPlayOff ? 1 : match.kind === 'deals' ? match.deals : undefined;
  return {
    settings: { ...usual, rules: { ...usual.rules, ...deal, target } },
    event: { ...named, grace, fixedDeals, sets: match.kind === 'sets' ? match.sets : undefined },
  };
}

/** What a table plays: the club's usual match, unless an event has it. */
export function termsAt({ events }: ClubState, code: string, usual: SuecaSettings): Terms {
  const [terms = { settings: usual }] = events.flatMap((event) =>
    event.tables.filter((table) => table.code === code).map((table) => termsOf(event, table, usual)),
  );
  return terms;
}

function order(codes: readonly string[], type: 'start' | 'close' | 'reveal'): Effects {
  return { letters: codes.map((to) => ({ to, body: { type } satisfies TableOrder })) };
}

export function eventEffects(
  before: ClubState,
  entry: Extract<EventEntry, { id: number }>,
): Effects | undefined {
  const event = eventWith(before, entry.id);
  if (event === undefined) return undefined;
  if (entry.type === 'event-filed') return { files: fileEvent(event) };
  const { change } = entry;
  if (change.kind === 'called') return order([change.code], 'start');
  if (change.kind === 'closed' || change.kind === 'released') return order([change.code], 'close');
  return change.kind === 'revealed'
    ? order(
        event.tables.map(({ code }) => code),
        'reveal',
      )
    : undefined;
}
