// Finds the room behind a code, and opens it from its log if no process has it.
import { randomBytes } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Reservation } from '../../online/protocol/requests.ts';
import { newCode } from '../../online/protocol/secrets.ts';
import type { Settings } from '../../online/protocol/settings.ts';
import type { Denial } from '../../online/protocol/wire.ts';
import { LIMITS } from '../limits.ts';
import { causeOf, hashOf, labelOf, type Log } from '../log.ts';
import type { Store, Tenure } from '../stores/store.ts';
import type { House } from '../room/context.ts';
import { openingEntry, replay } from '../room/state.ts';
import { Table } from '../room/table.ts';
import { StoredJournal } from './journal.ts';
import { TableRoom, type RoomOptions } from './table-room.ts';

const ROOM_TYPE = 'table';

type RoomId = Result<string, Denial>;

export function localRoom(roomId: string): TableRoom | undefined {
  const room = matchMaker.getLocalRoomById(roomId);
  return room instanceof TableRoom ? room : undefined;
}

export class Directory {
  readonly #store: Store;
  readonly #house: House;
  readonly #log: Log;
  /** The rooms that this process runs or is asking the store about, by code. */
  readonly #rooms = new Map<string, { readonly ours: string; readonly found: Promise<RoomId> }>();

  constructor(store: Store, house: House, log: Log) {
    this.#store = store;
    this.#house = house;
    this.#log = log;
    matchMaker.defineRoomType(ROOM_TYPE, TableRoom);
  }

  /** A new room's code. The room is opened by the first to join it. */
  async create(settings: Settings): Promise<Result<string, Denial>> {
    const code = newCode();
    try {
      if (!(await this.#store.create(code, openingEntry(settings)))) return fail('busy');
      this.#log.info({ room: labelOf(code), game: settings.game }, 'room created');
      return ok(code);
    } catch (error) {
      return this.#storeFailed(error);
    }
  }

  async reserve(code: string, token: string): Promise<Result<Reservation, Denial>> {
    const roomId = await (this.#rooms.get(code)?.found ?? this.#find(code));
    if (!roomId.ok) return roomId;
    // It fails while a room is closing or its owner is stalled, and the client asks again.
    return matchMaker.joinById(roomId.value, { holder: hashOf(token) }).then(
      ({ name, processId = '', sessionId }) => ok({ name, processId, roomId: roomId.value, sessionId }),
      () => fail('busy'),
    );
  }

  shutAll(): void {
    for (const { ours, found } of this.#rooms.values()) void found.then(() => localRoom(ours)?.shut());
  }

  #find(code: string): Promise<RoomId> {
    const ours = randomBytes(12).toString('hex');
    const found = this.#claim(code, ours).then((roomId) => {
      if (!roomId.ok || roomId.value !== ours) this.#rooms.delete(code);
      return roomId;
    });
    this.#rooms.set(code, { ours, found });
    return found;
  }

  async #claim(code: string, roomId: string): Promise<RoomId> {
    const claim = await this.#store.claim(code, roomId).catch((error: unknown) => this.#storeFailed(error));
    if ('ok' in claim) return claim;
    if (claim.outcome === 'missing') return fail('no-room');
    if (claim.outcome === 'taken') return ok(claim.roomId);
    return this.#open({ code, epoch: claim.epoch }, claim.entries, roomId);
  }

  async #open(tenure: Tenure, entries: readonly string[], roomId: string): Promise<RoomId> {
    const names = { room: labelOf(tenure.code), epoch: tenure.epoch };
    const journal = new StoredJournal(this.#store, tenure, this.#log, () => localRoom(roomId)?.shut());
    const state = replay(entries);
    if (state === undefined || this.#rooms.size > LIMITS.openRooms) {
      journal.release();
      this.#log.error(names, state ? 'too many open rooms' : 'room log is damaged, or from a later version');
      return fail(state ? 'busy' : 'unreadable-room');
    }
    const table = new Table(state, journal, this.#house);
    const onUnloaded = (): void => {
      if (this.#rooms.get(tenure.code)?.ours === roomId) this.#rooms.delete(tenure.code);
      journal.release();
      this.#log.info(names, 'room unloaded');
    };
    try {
      await matchMaker.createRoom(ROOM_TYPE, { roomId, table, onUnloaded } satisfies RoomOptions);
    } catch (error) {
      table.close();
      journal.release();
      return this.#storeFailed(error);
    }
    this.#log.info({ ...names, entries: state.entries }, 'room loaded');
    return ok(roomId);
  }

  #storeFailed(error: unknown): Result<never, Denial> {
    this.#log.error({ cause: causeOf(error) }, 'store failed');
    return fail('storage');
  }
}
