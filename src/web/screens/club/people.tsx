// How the club's screens show and name people, and its seasons.
import type { VNode } from 'preact';
import { isolated } from '../../../core/bidi.ts';
import { at } from '../../../core/lists.ts';
import { BOT_NAMES } from '../../../games/sueca/bots/characters.ts';
import { bySeat, SEATS, type BySeat } from '../../../games/sueca/rules/seats.ts';
import { clubMessages } from '../../../messages/club/club.ts';
import type { ClubMatch, Person, Remembered, Season } from '../../../online/club/answers.ts';
import { Portrait } from '../../components/card-table/portrait.tsx';
import { inLanguage } from '../../storage/settings.ts';

/** A member keeps one colour throughout the club. */
export function Face({ person: { id, name } }: { readonly person: Person }): VNode {
  return <Portrait seat={at(SEATS, id % SEATS.length)} name={name} />;
}

export function nameOf({ name }: Remembered): string {
  return name === null ? inLanguage(clubMessages).formerMember : isolated(name);
}

export function namesIn({ seats }: Pick<ClubMatch, 'seats'>): BySeat<string> {
  return bySeat((seat) => {
    const sitter = seats[seat];
    if (sitter === 'bot') return BOT_NAMES[seat];
    return sitter === 'guest' ? inLanguage(clubMessages).guest : nameOf(sitter);
  });
}

export function seasonName({ number, name }: Pick<Season, 'number' | 'name'>): string {
  return name === null ? inLanguage(clubMessages).season(number) : isolated(name);
}
