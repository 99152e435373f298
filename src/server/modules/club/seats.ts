// A member's seat at each table has a token of its own, so that sharing a seat never gives away their key.
import { hashOf } from '../../log.ts';
import type { ClubMember } from './state.ts';

const TOKEN_LENGTH = 32;

/** Nobody but the server knows the hash of a member's key, and the member. */
export function seatTokenOf({ holder }: Pick<ClubMember, 'holder'>, table: string): string {
  return hashOf(`seat ${table} ${holder}`).slice(0, TOKEN_LENGTH);
}

/** The member, as that table knows them. */
export function occupantOf(member: ClubMember, table: string): Pick<ClubMember, 'id' | 'holder' | 'name'> {
  return { id: member.id, holder: hashOf(seatTokenOf(member, table)), name: member.name };
}
