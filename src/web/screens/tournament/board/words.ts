// How an event's parts are named, on the organiser's device and on a phone alike.
import { isolated } from '../../../../core/bidi.ts';
import type { Board } from '../../../../events/tournament/board.ts';
import type { PlannedRound } from '../../../../events/tournament/draw.ts';
import { bracketOf, groupLetter, type Round, type Seated } from '../../../../events/tournament/model.ts';
import { isWalkover, type Outcome } from '../../../../events/tournament/outcome.ts';
import { onHallClock } from '../../../../events/tournament/season.ts';
import { formatOutcome } from '../../../../events/tournament/written.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

export function titleOf({ name, settings }: Pick<Board, 'name' | 'settings'>): string {
  return name.trim() || inLanguage(tournamentMessages).formats[settings.format];
}

export function plannedName({ stage, matches }: PlannedRound, index: number): string {
  const { round, knockoutRound } = inLanguage(tournamentMessages);
  return stage === 'league' ? round(index + 1) : knockoutRound(matches);
}

export function roundName(round: Round & { readonly index: number }): string {
  return plannedName({ stage: round.stage, matches: bracketOf(round).length }, round.index);
}

export function groupName(index: number): string {
  return inLanguage(tournamentMessages).group(groupLetter(index));
}

/** Undefined unless there are several groups. */
export function groupOf({ tables }: Pick<Board, 'tables'>, pair: number): string | undefined {
  if (tables.length < 2) return undefined;
  return groupName(tables.findIndex((table) => table.some((row) => row.pair === pair)));
}

export function placeOf({ table, sitting }: Pick<Seated, 'table' | 'sitting'>): string {
  const messages = inLanguage(tournamentMessages);
  return sitting === 1 ? messages.table(table) : `${messages.table(table)}, ${messages.sitting(sitting)}`;
}

export function whenOf(moment: string): string {
  return onHallClock(moment).toLocaleString(language.value, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    timeZone: 'UTC',
  });
}

export function namesOf({ names }: Pick<Board, 'names'>, pairs: readonly number[]): string {
  return pairs.map((pair) => isolated(names[pair] ?? '')).join(', ');
}

export function scoreOf(outcome: Outcome): string {
  return formatOutcome(outcome, inLanguage(tournamentMessages).walkover);
}

/** What stands beside one pair's name. */
export function sideScoreOf(outcome: Outcome | undefined, side: number): string {
  const own = outcome?.score[side];
  if (outcome === undefined || own === undefined) return '';
  if (isWalkover(outcome)) return own === null ? inLanguage(tournamentMessages).walkover : '';
  return outcome.sets ? `${outcome.sets[side]} (${own})` : String(own);
}

/** The parts that there are, on one line. */
export function inLine(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
