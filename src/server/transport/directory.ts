// Finds the room behind a code, and opens it from its log if no process has it.
import { fail, ok, type Result } from '../../core/result.ts';
import type { Reservation } from '../../online/protocol/requests.ts';
import { newCode } from '../../online/protocol/secrets.ts';
import type { Denial } from '../../online/protocol/wire.ts';
import { LIMITS } from '../limits.ts';
import { causeOf, labelOf, type Log } from '../log.ts';
import type { Notified, Ours, Store } from '../stores/store.ts';
import { newRoom, openRoom } from '../modules/log.ts';
import type { House } from '../room/module.ts';
import { StoredJournal } from './journal.ts';
import { OpenRoom } from './open-room.ts';
import { Tickets, type Visitor } from './tickets.ts';

interface Whereabouts {
  readonly processId: string;
  /** The oldest client that may join. */
  readonly client: number;
  /** If this process runs it. */
  readonly room?: OpenRoom;
}
type Found = Result<Whereabouts, Denial>;

export class Directory {
  readonly #store: Store;
  readonly #house: House;
  readonly #log: Log;
  readonly #tickets: Tickets;
  /** The rooms that this process runs or is asking the store about, by code. */
  readonly #rooms = new Map<string, Promise<Found>>();
  #isStopped = false;

  constructor(store: Store, house: House, log: Log) {
    this.#store = store;
    this.#house = house;
    this.#log = log;
    this.#tickets = new Tickets(store.peers);
    store.peers?.onNotice(this.#onNotice);
  }

  /** A new room's code. The room is opened by the first to join it. */
  async create(settings: object): Promise<Result<string, Denial>> {
    const code = newCode();
    try {
      if (!(await this.#store.create(newRoom(code, { settings, entries: [] })))) return fail('busy');
      this.#log.info({ room: labelOf(code) }, 'room created');
      return ok(code);
    } catch (error) {
      return this.#storeFailed(error);
    }
  }

  async reserve(code: string, visitor: Visitor, client: number): Promise<Result<Reservation, Denial>> {
    const found = await this.#find(code);
    if (!found.ok) return found;
    if (client < found.value.client) return fail('other-version');
    const { processId, room } = found.value;
    room?.hold();
    return this.#tickets.issue({ code, visitor }, room !== undefined).then(
      (sessionId) => ok({ name: 'table', processId, roomId: labelOf(code), sessionId }),
      (error: unknown) => this.#storeFailed(error),
    );
  }

  /** Uses a reservation up. A room that has been unloaded since is opened again. */
  async admit(sessionId: string): Promise<{ visitor: Visitor; room: OpenRoom } | undefined> {
    const ticket = await this.#tickets.redeem(sessionId);
    const found = ticket && (await this.#find(ticket.code));
    const room = found?.ok ? found.value.room : undefined;
    return ticket && room && { visitor: ticket.visitor, room };
  }

  shutAll(): void {
    for (const code of this.#rooms.keys()) this.#shut(code);
  }

  stop(): void {
    this.#isStopped = true;
    this.shutAll();
  }

  readonly #onNotice: Notified = (what, code) => {
    for (const known of code === undefined ? this.#rooms.keys() : [code]) {
      if (what === 'letter') this.#deliver(known);
      // A room that drops itself first answers whoever asked it to.
      else setImmediate(() => this.#shut(known));
    }
  };

  #shut(code: string): void {
    void this.#rooms.get(code)?.then((found) => found.ok && found.value.room?.shut());
  }

  /** Opens the room if need be, since a letter may ask it to erase something. Failing that, it waits in the store. */
  #deliver(code: string): void {
    if (!this.#isStopped)
      void this.#find(code).then((found) => (found.ok ? found.value.room?.takeLetters() : undefined));
  }

  #find(code: string): Promise<Found> {
    const finding =
      this.#rooms.get(code) ??
      this.#claim(code).then((found) => {
        if (!found.ok || !found.value.room) this.#rooms.delete(code);
        return found;
      });
    this.#rooms.set(code, finding);
    return finding;
  }

  async #claim(code: string): Promise<Found> {
    const claim = await this.#store.claim(code).catch((error: unknown) => this.#storeFailed(error));
    if ('ok' in claim) return claim;
    if (claim.outcome === 'missing') return fail('no-room');
    if (claim.outcome === 'taken') return ok(claim);
    return this.#open(code, claim);
  }

  async #open(code: string, { epoch, place, lines, client, hasLetters }: Ours): Promise<Found> {
    const names = { room: labelOf(code), epoch };
    const journal = new StoredJournal(this.#store, { code, epoch, place }, this.#log, {
      onAbandon: () => room.shut(),
      onNotice: this.#onNotice,
    });
    const isCrowded = this.#rooms.size > LIMITS.openRooms;
    const opened = isCrowded ? undefined : openRoom(lines, journal, this.#house);
    if (opened === undefined) {
      journal.release();
      this.#log.error(
        names,
        isCrowded ? 'too many open rooms' : 'room log is damaged, or from a later version',
      );
      return fail(isCrowded ? 'busy' : 'unreadable-room');
    }
    const room = new OpenRoom(opened, () => {
      this.#rooms.delete(code);
      journal.release();
      this.#log.info(names, 'room unloaded');
    });
    this.#log.info({ ...names, entries: lines.length }, 'room loaded');
    if (hasLetters) await room.takeLetters();
    return ok({ processId: this.#store.processId, client, room });
  }

  #storeFailed(error: unknown): Result<never, Denial> {
    this.#log.error({ cause: causeOf(error) }, 'store failed');
    return fail('storage');
  }
}
