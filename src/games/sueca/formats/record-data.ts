// Apart from its schema, so that the package's public types need none of the validator's.
import type { Match } from '../rules/match.ts';

/** A record before its deals are replayed. */
export type RecordData = Pick<Match, 'rules' | 'players'> & { readonly deals: readonly unknown[] };
