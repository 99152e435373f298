// An event as its screens need it: with names in place of numbers, and a way to act on it.
import { isolated } from '../../../../core/bidi.ts';
import type { Person } from '../../../../online/club/answers.ts';
import type { EventDeed, EventSummary, EventView } from '../../../../online/club/events.ts';
import { clubMessages } from '../../../../messages/club/club.ts';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import type { ClubProps } from '../session.ts';

export type Choice = readonly [label: string, deed: EventDeed];

export interface EventProps extends ClubProps {
  readonly event: EventView;
  /** Whether they are a founder, and the event can still be changed. */
  readonly mayRule: boolean;
  /** All the club's. */
  readonly members: readonly Person[];
  /** A refusal is shown. Gives whether it was done. */
  readonly act: (deed: EventDeed) => Promise<boolean>;
  /** Asks first, saying what will follow. */
  readonly confirm: (title: string, follows: string, deed: EventDeed | readonly Choice[]) => void;
}

export function personName({ people }: EventView, id: number | null): string {
  if (id === null) return inLanguage(clubEventMessages).bot;
  return people.find((person) => person.id === id)?.name ?? inLanguage(clubMessages).formerMember;
}

export function peopleNames(event: EventView, ids: readonly number[]): string {
  return ids.map((id) => isolated(personName(event, id))).join(', ');
}

export function partnersName(event: EventView, partners: readonly (number | null)[]): string {
  const [one = '', other = ''] = partners.map((id) => isolated(personName(event, id)));
  return inLanguage(clubEventMessages).pairOf(one, other);
}

/** Null for two bots. */
export function pairName(event: EventView, pair: number | null): string {
  const partners = event.pairs[pair ?? -1];
  return partners ? partnersName(event, partners) : inLanguage(clubEventMessages).bots;
}

export function ownPair({ event, club }: EventProps): number | undefined {
  const pair = event.pairs.findIndex((partners) => partners.includes(club.you.id));
  return pair === -1 ? undefined : pair;
}

export function describeEvent({
  kind,
  phase,
  plannedAt,
}: Omit<EventSummary, 'id' | 'name' | 'entrants'>): string {
  const { kinds, phases } = inLanguage(clubEventMessages);
  const day = new Date(plannedAt).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return `${kinds[kind]} · ${phases[phase]} · ${day}`;
}
