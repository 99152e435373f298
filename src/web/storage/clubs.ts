// The keys to this device's clubs. Each is stored by itself, so a restore or a personal link only ever adds one.
import * as v from 'valibot';
import { versioned } from '../../core/versioned.ts';
import { codeSchema, tokenSchema } from '../../online/protocol/secrets.ts';
import { Shelf } from './shelf.ts';
import { Stored } from './stored.ts';

const membershipSchema = v.looseObject({
  code: codeSchema,
  key: tokenSchema,
  /** The club's name and the member's, as last seen. Null until they are known. */
  club: v.nullable(v.string()),
  name: v.nullable(v.string()),
  /** When it was last opened, in milliseconds since 1970. */
  used: v.number(),
});
export type Membership = v.InferOutput<typeof membershipSchema>;
export type ClubKey = Pick<Membership, 'code' | 'key'>;

const shelf = new Shelf<Membership>(versioned({ name: 'club', schema: membershipSchema }));

/** The key in use, by club. It stays out of backups, so that a restore never changes who this device is. */
const inUse = new Stored<Record<string, string>>(
  versioned({ name: 'club-in-use', schema: v.record(v.string(), v.string()) }),
  () => ({}),
);

function storedAs({ code, key }: ClubKey): Stored<Membership | undefined> {
  return shelf.get(`${code}-${key}`);
}

/** Until this has resolved, some may be missing. */
export async function loadMemberships(): Promise<void> {
  await shelf.search();
}

/** The latest used first. */
function memberships(): Membership[] {
  return shelf
    .ids()
    .flatMap((id) => shelf.get(id).value ?? [])
    .toSorted((one, other) => other.used - one.used);
}

/** The one in use comes first. */
export function membershipsIn(code: string): Membership[] {
  const isInUse = ({ key }: Membership): number => Number(key === inUse.value[code]);
  return memberships()
    .filter((membership) => membership.code === code)
    .toSorted((one, other) => isInUse(other) - isInUse(one));
}

/** The membership in use in each club. */
export function ownClubs(): Membership[] {
  const codes = new Set(memberships().map(({ code }) => code));
  return [...codes].flatMap((code) => membershipsIn(code).slice(0, 1));
}

export function joinedClubs(): Membership[] {
  return ownClubs().filter(({ name }) => name !== null);
}

/** Keeps a key, and puts it in use. Gives whether it will outlive this tab. */
export function keepMembership(
  { code, key }: ClubKey,
  names: Partial<Pick<Membership, 'club' | 'name'>> = {},
): Promise<boolean> {
  const stored = storedAs({ code, key });
  stored.value = { code, key, club: null, name: null, ...stored.value, ...names, used: Date.now() };
  if (inUse.value[code] !== key) inUse.value = { ...inUse.value, [code]: key };
  return stored.isSaved();
}

/** Gives the way to bring it back. */
export function forgetMembership(clubKey: ClubKey): () => void {
  const stored = storedAs(clubKey);
  const before = stored.value;
  stored.value = undefined;
  inUse.value = Object.fromEntries(Object.entries(inUse.value).filter(([, key]) => key !== clubKey.key));
  return () => void (before && keepMembership(before, before));
}
