// A tournament on everybody's phone. Everyone who connects is a watcher, and is sent the same feed.
import * as v from 'valibot';
import { pack } from '../../../online/live/feed.ts';
import { patchOf } from '../../../online/live/patch.ts';
import {
  LIVE_LIMITS,
  requestSchema,
  settingsSchema,
  type LiveSettings,
  type Request,
} from '../../../online/live/protocol.ts';
import type { RoomModule } from '../../room/module.ts';
import { decide } from './decide.ts';
import { apply, entrySchema, type Entry, type LiveEvent, type State } from './state.ts';

/** The entries after which a log gives way to its state, so that opening a season never replays all of it. */
const CONDENSED_AFTER = 500;

const feeds = new WeakMap<LiveEvent, object>();

function feedOf({ event }: State): object | null {
  if (event === undefined) return null;
  const feed = feeds.get(event) ?? pack(event.ledger, event.claims, event.revision);
  feeds.set(event, feed);
  return feed;
}

export const live: RoomModule<LiveSettings, State, never, Request, Entry> = {
  settings: settingsSchema,
  roles: v.never(),
  actions: requestSchema,
  entries: entrySchema,
  maxWatchers: LIVE_LIMITS.devices,
  maxMessageBytes: LIVE_LIMITS.messageBytes,
  maxEntries: () => 2 * CONDENSED_AFTER,
  keptDays: ({ event }) => event && LIVE_LIMITS.keptDays,
  open: ({ keyDigest }) => ({ keyDigest }),
  decide: (state, _holder, request, context) => decide(state, request, context),
  apply,
  view: (_state, _role, { isPaused }) => ({ type: 'view', isPaused }),
  welcome: (state) => [{ type: 'feed', feed: feedOf(state) }],

  news(before, after) {
    const patch = patchOf(feedOf(before), feedOf(after));
    return patch ? [{ type: 'patch', patch }] : [];
  },

  effects: (_before, entry) => (entry.type === 'ended' ? { drops: [entry.code] } : undefined),

  condense: ({ keyDigest, event }, length) =>
    event && length > CONDENSED_AFTER
      ? { settings: { event: 'tournament', keyDigest }, entries: [{ type: 'event', event }] }
      : undefined,
};
