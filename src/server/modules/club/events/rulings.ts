// The founder's last word on an event that has started. Only one thing is refused them: a second sight of a duplicate's deals.
import { fail } from '../../../../core/result.ts';
import { drawnTable, withdrawal } from '../../../../events/club-event/course.ts';
import { isAwaited, slotOf, type ClubEvent } from '../../../../events/club-event/model.ts';
import { applyActions } from '../../../../events/tournament/apply.ts';
import type { Penalty } from '../../../../events/tournament/model.ts';
import { firstStaleRound, redrawAction } from '../../../../events/tournament/redraw.ts';
import type { Amendment, Ruling } from '../../../../online/club/events.ts';
import { CLUB_LIMITS } from '../../../../online/club/limits.ts';
import type { ClubEntry } from '../entries.ts';
import { memberWith, sittersOf } from '../lookup.ts';
import type { ClubState } from '../state.ts';
import { done, type Verdict } from '../verdict.ts';
import { changing } from './entries.ts';
import { annulling, hasMembers } from './settle.ts';

type Of<Kind> = Extract<Ruling, { kind: Kind }>;

function unseat({ tables }: ClubState, code: string, member: number | null): ClubEntry[] {
  const table = tables.find((one) => one.code === code);
  return table && member !== null && sittersOf(table).includes(member)
    ? [{ type: 'gave-up', code, member }]
    : [];
}

/** A match that has begun is finished by a bot, and the substitute plays from the next. */
export function substitute(
  state: ClubState,
  event: ClubEvent,
  { pair, place, member }: Of<'substitute'>,
): Verdict {
  const partners = event.pairs[pair];
  if (partners === undefined || (member !== null && !memberWith(state, member))) return fail('no-member');
  if (partners[place] === member) return done();
  if (member === null && !memberWith(state, partners[place === 0 ? 1 : 0] ?? 0)) return fail('empty-pair');
  if (member !== null && event.pairs.some((others) => others.includes(member))) return fail('has-pair');
  if (event.duplicate?.sat.some((seat) => seat.member === member && seat.slot !== slotOf(pair, place)))
    return fail('deals-seen');
  const tables = event.tables.filter(
    (table) => (table.a === pair || table.b === pair) && isAwaited(event, table),
  );
  return done(
    ...changing(event, {
      kind: 'substituted',
      pair,
      partners: place === 0 ? [member, partners[1]] : [partners[0], member],
    }),
    ...tables.flatMap(({ code, hasBegun }) =>
      hasBegun || member === null
        ? unseat(state, code, partners[place])
        : changing(event, { kind: 'released', code }),
    ),
  );
}

function annul(event: ClubEvent, { round, a, absent }: Of<'annul'>): Verdict {
  const drawn = drawnTable(event, { round, a });
  if (drawn === undefined) return fail('no-match');
  if (absent !== undefined) return done(...changing(event, ...annulling(event, round, { ...drawn, absent })));
  if (drawn.absent === undefined) return done();
  const counted = changing(event, { kind: 'scored', round, table: { ...drawn, absent } });
  if (drawn.points !== undefined) return done(...counted);
  const table = event.tables.find((one) => one.round === round && one.a === a);
  if (table === undefined || table.hasBegun) return fail('deals-seen');
  return done(...counted, ...changing(event, { kind: 'released', code: table.code }));
}

function isSamePenalty(one: Penalty, other: Penalty): boolean {
  return (['pair', 'points', 'scored', 'reason'] as const).every((field) => one[field] === other[field]);
}

function amend(event: ClubEvent, { redraws, ...action }: Amendment): Verdict {
  const { tournament } = event;
  if (tournament === undefined) return fail('no-match');
  if ('penalty' in action) {
    const isGiven = tournament.penalties.some((penalty) => isSamePenalty(penalty, action.penalty));
    if (isGiven === (action.kind === 'penalty')) return done();
    if (!isGiven && tournament.penalties.length >= CLUB_LIMITS.penalties) return fail('event-full');
  }
  const amended = applyActions(tournament, [action]);
  if (!amended.ok) return fail(amended.problem === 'result-changed' ? amended.problem : 'bad-result');
  const stale = redraws === false ? undefined : firstStaleRound(tournament, amended.value);
  if (stale !== undefined && redraws === undefined) return fail('draw-stale');
  const redraw = stale === undefined ? [] : [redrawAction(amended.value, stale)];
  return done(...changing(event, { kind: 'amended', actions: [action, ...redraw] }));
}

function ruleOnTable(state: ClubState, event: ClubEvent, ruling: Of<'call' | 'unseat' | 'replay'>): Verdict {
  const { code } = ruling;
  const table = event.tables.find((one) => one.code === code && isAwaited(event, one));
  if (table === undefined) return ruling.kind === 'replay' ? done() : fail('no-table');
  if (ruling.kind === 'unseat') return done(...unseat(state, code, ruling.member));
  if (ruling.kind === 'call') return done(...changing(event, { kind: 'called', code }));
  return event.duplicate && table.hasBegun
    ? fail('deals-seen')
    : done(...changing(event, { kind: 'released', code }));
}

export function rule(
  state: ClubState,
  event: ClubEvent,
  ruling: Exclude<Ruling, Of<'plan' | 'strike' | 'start' | 'cancel'>>,
): Verdict {
  switch (ruling.kind) {
    case 'withdraw':
      if (ruling.pair >= event.pairs.length) return fail('no-member');
      if (!ruling.isOut && !hasMembers(state, event, ruling.pair)) return fail('empty-pair');
      return done(...changing(event, withdrawal(event, ruling.pair, ruling.isOut)));
    case 'substitute':
      return substitute(state, event, ruling);
    case 'annul':
      return annul(event, ruling);
    case 'call':
    case 'unseat':
    case 'replay':
      return ruleOnTable(state, event, ruling);
    default:
      return amend(event, ruling);
  }
}
