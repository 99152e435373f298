// A room keeps the log, the members and their roles, who is present, and the clock. Its module does the rest, in pure
// functions. Whatever a module draws goes into an entry, so that a log always replays the same.
import type * as v from 'valibot';
import type { Random } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import type { Refusal } from '../../online/protocol/room.ts';

/** What all the rooms of a process share. */
export interface House {
  /** Milliseconds that a bot waits before its move. */
  readonly pace: number;
  /** Milliseconds for which a member may be away before counting as gone. */
  readonly grace: number;
  readonly random: Random;
  /** Milliseconds since 1970. */
  now(): number;
  /** Counts a guess at a short secret, and says whether guesses under that key are still allowed. */
  mayGuess(key: string): boolean;
  /** Runs a job of `bots/worker.ts` on another thread. `onLate` is called if other jobs hold it up. */
  think(job: unknown, isHeavy: boolean, onLate?: () => void): Promise<unknown>;
}

export interface Member<Role> {
  /** The hash of the client's token. */
  readonly holder: string;
  readonly name: string;
  /** What the module makes of them: a seat, an organiser, one of many. */
  readonly role: Role;
}

export interface Context<Role> {
  readonly house: House;
  /** The room's own code. */
  readonly code: string;
  /** In the order in which they joined. */
  readonly members: readonly (Member<Role> & { readonly presence: 'here' | 'away' | 'gone' })[];
}

export interface Scene<Role> extends Context<Role> {
  /** Connected, and no members. */
  readonly watchers: number;
  readonly isPaused: boolean;
  /** Milliseconds until a chore's deadline. */
  readonly timeLeft: number | null;
}

export interface Typed {
  readonly type: string;
}

/** The room's own entries. Joining again changes a member's name or role. */
export type Membership<Role> =
  ({ readonly type: 'joined' } & Member<Role>) | { readonly type: 'left'; readonly holder: string };

/** Gives what the room keeps under each key, or undefined. */
export type ReadFiles = (keys: readonly string[]) => Promise<unknown[]>;
export type Reply = object | ((read: ReadFiles) => Promise<object>);

/**
 * Entries to store; or an aside, which everyone is told and nobody stores; or a reply to the asker alone, after any
 * entries and the views that they bring.
 */
export type Decision<Role, Entry, Reason extends string = Refusal> = Result<
  | readonly (Entry | Membership<Role>)[]
  | { readonly aside: object }
  | { readonly reply: Reply; readonly entries?: readonly (Entry | Membership<Role>)[] },
  Reason
>;

/** How a log begins. */
export interface Opening<Settings extends object = object, Entry extends Typed = Typed> {
  readonly settings: Settings;
  readonly entries: readonly Entry[];
}

export interface Letter {
  /** The code of the room that sent it. */
  readonly from: string;
  readonly body: unknown;
}

export interface Effects {
  /** Values that are kept beside the log, and read only when asked for. Null removes one. */
  readonly files?: Readonly<Record<string, object | null>>;
  /** Rooms to make. Their first entries have no effects. */
  readonly rooms?: readonly (Opening & { readonly code: string })[];
  /** Rooms to delete for good, perhaps this one. Their guests are then told that there is no such room. */
  readonly drops?: readonly string[];
  /** One to a room that is gone is dropped. */
  readonly letters?: readonly { readonly to: string; readonly body: object }[];
}

/** Something that the room does by itself, unless somebody acts first. */
export interface Chore<Entry = Typed> {
  /** Names the moment. The delay counts from when it began, however the chore has changed since. */
  readonly key: string;
  readonly delay: number;
  /** Whether people are shown the time that is left. */
  readonly isDeadline?: boolean;
  perform(): Entry | readonly Entry[] | Promise<Entry>;
}

export interface RoomModule<
  Settings extends object = object,
  State = unknown,
  Role = unknown,
  Action extends Typed = Typed,
  Entry extends Typed = Typed,
> {
  /** What a room is created with. It must fit no other module. */
  readonly settings: v.GenericSchema<unknown, Settings>;
  readonly roles: v.GenericSchema<unknown, Role>;
  readonly actions: v.GenericSchema<unknown, Action>;
  readonly entries: v.GenericSchema<unknown, Entry>;
  readonly maxWatchers: number;
  /** Where the usual limit is too small. */
  readonly maxMessageBytes?: number;
  /** The length at which the log takes no more actions. */
  maxEntries(state: State): number;
  open(settings: Settings): State;
  /** Anyone who has the room's code may act, member or not. */
  decide(state: State, holder: string, action: Action, context: Context<Role>): Decision<Role, Entry, string>;
  /** Throws if the entry does not fit. */
  apply(state: State, entry: Entry, members: readonly Member<Role>[]): State;
  /** Asked only while some member is here. */
  next?(state: State, context: Context<Role>): readonly Chore<Entry | Membership<Role>>[];
  /** All that a member is told. The watchers, who have no role, share one view. */
  view(state: State, role: Role | undefined, scene: Scene<Role>): object;
  /** An update that all guests share, sent before their views whenever it changes. */
  board?(state: State, scene: Scene<Role>): object;
  /** Whether only members are sent the board. */
  readonly isBoardPrivate?: boolean;
  /** Updates for whoever connects, before their view. */
  welcome?(state: State, holder: string): readonly object[];
  /** Updates for everyone after an entry, before their views. */
  news?(before: State, after: State): readonly object[];
  /** A small update that stands for everyone's view after an entry, if there is one. */
  shorthand?(after: State, entry: Entry, timeLeft: number | null): object | undefined;
  /** What is stored with an entry, all or nothing. A replay does not ask. */
  effects?(
    before: State,
    entry: Entry,
    after: State,
    read: ReadFiles,
  ): Effects | undefined | Promise<Effects | undefined>;
  /** Each letter comes once, in the order in which they were stored. One that makes no sense gives no entries. */
  receive?(state: State, letter: Letter, context: Context<Role>): readonly (Entry | Membership<Role>)[];
  /** A short log to replace one of this length, if it is time. The members are put before its entries. */
  condense?(state: State, length: number): Opening<Settings, Entry> | undefined;
  /** For how many days an unused room is kept, if not the server's usual. Infinity keeps it for ever. */
  keptDays?(state: State): number | undefined;
  /** The oldest `CLIENT` that may join, judged when the room is made. */
  clientNeeded?(state: State): number;
}
