// A room at work. It takes one action at a time: decide, store, and only then tell anyone.
import { isMove, type Refusal } from '../../online/protocol/room.ts';
import { decode } from '../../online/protocol/wire.ts';
import { LIMITS } from '../limits.ts';
import { frameOf } from '../transport/frames.ts';
import { Agenda } from './agenda.ts';
import { Guests, type Guest } from './guests.ts';
import type { Context, House, Typed } from './module.ts';
import { apply, isMembership, type RoomState } from './state.ts';

const ASIDE_GAP_MS = 1000;

export interface Journal {
  /** Tries until the entry is durable, calling `onTrouble` meanwhile. False once the room is no longer ours. */
  append(place: number, entry: string, onTrouble: () => void): Promise<boolean>;
  /** The room cannot go on. Its clients come back to one that is rebuilt from the log. */
  abandon(error?: unknown): void;
}

type Step = () => Promise<void> | void;

function refuse(guest: Guest, reason: Refusal): void {
  guest.send(frameOf({ type: 'refused', reason }));
}

export class Room {
  readonly #journal: Journal;
  readonly #house: House;
  readonly #guests: Guests;
  readonly #agenda: Agenda;
  readonly #steps: Step[] = [];
  readonly #lastAsides = new WeakMap<Guest, number>();
  /** The last view of each guest since the last entry. */
  readonly #told = new Map<Guest, Uint8Array>();
  #state: RoomState;
  #isPaused = false;
  #isViewDue = false;
  #isClosed = false;

  constructor(state: RoomState, journal: Journal, house: House) {
    this.#state = state;
    this.#journal = journal;
    this.#house = house;
    this.#guests = new Guests(house.grace, () => this.#refresh());
    this.#agenda = new Agenda((chore, isStillDue) => {
      Promise.resolve(chore.perform()).then(
        (entry) => this.#enqueue(() => (isStillDue() ? this.#commit(entry) : undefined)),
        (error: unknown) => this.#fail(error),
      );
    });
    for (const { holder } of state.members) this.#guests.expect(holder);
  }

  join(guest: Guest): void {
    if (this.#isClosed) return;
    if (this.#guests.isSuperseded(guest)) return guest.dismiss('replaced');
    const { module, content } = this.#state;
    const isNewWatcher = !this.#isMember(guest) && this.#guests.presenceOf(guest.holder) !== 'here';
    if (isNewWatcher && this.#watchers().length >= module.maxWatchers) return guest.dismiss('crowded');
    this.#guests.add(guest);
    for (const update of module.welcome?.(content, guest.holder) ?? []) guest.send(frameOf(update));
    this.#refresh();
  }

  leave(guest: Guest): void {
    this.#told.delete(guest);
    if (!this.#guests.has(guest)) return;
    this.#guests.remove(guest, this.#isMember(guest));
    this.#refresh();
  }

  receive(guest: Guest, bytes: Uint8Array): void {
    if (!this.#guests.has(guest)) return;
    const action = decode(this.#state.module.actions, bytes);
    if (action === undefined) return refuse(guest, 'malformed');
    if (this.#steps.length >= LIMITS.waitingActions) return refuse(guest, 'paused');
    this.#enqueue(() => this.#act(guest, action));
  }

  close(): void {
    this.#isClosed = true;
    this.#agenda.set([]);
    this.#guests.close();
  }

  async #act(guest: Guest, action: Typed): Promise<void> {
    const { module, content, entries } = this.#state;
    const decision = module.decide(content, guest.holder, action, this.#context());
    if (!decision.ok) return refuse(guest, decision.problem);
    if ('aside' in decision.value) return this.#passOn(guest, decision.value.aside);
    if (entries >= module.maxEntries(content)) return refuse(guest, 'room-spent');
    if (isMove(action)) guest.excuse();
    for (const entry of decision.value) if (!this.#isClosed) await this.#commit(entry);
  }

  #passOn(guest: Guest, aside: object): void {
    const now = performance.now();
    if (now - (this.#lastAsides.get(guest) ?? -Infinity) < ASIDE_GAP_MS) return refuse(guest, 'not-now');
    this.#lastAsides.set(guest, now);
    this.#tellAll(aside);
  }

  #enqueue(step: Step): void {
    if (this.#steps.push(step) === 1) this.#work().catch((error: unknown) => this.#fail(error));
  }

  async #work(): Promise<void> {
    for (; this.#steps.length > 0 && !this.#isClosed; this.#steps.shift()) await this.#steps[0]?.();
    // Whole views wait for the entries that follow at once.
    if (this.#isViewDue && !this.#agenda.isImmediate) this.#refresh();
  }

  async #commit(entry: Typed): Promise<void> {
    const { module, entries, content } = this.#state;
    // Applied first, so that an entry which cannot be replayed never reaches the log.
    const after = apply(this.#state, entry);
    if (!(await this.#journal.append(entries, JSON.stringify(entry), () => this.#pause())))
      return this.#fail();
    if (this.#isClosed) return;
    const news = module.news?.(content, after.content) ?? [];
    const needsViews = this.#isViewDue || this.#isPaused || news.length > 0 || isMembership(entry);
    this.#state = after;
    this.#isPaused = false;
    if (this.#told.size > 0) this.#told.clear();
    this.#plan();
    const shorthand = needsViews
      ? undefined
      : module.shorthand?.(after.content, entry, this.#agenda.timeLeft);
    this.#isViewDue = shorthand === undefined;
    for (const update of shorthand ? [shorthand] : news) this.#tellAll(update);
  }

  #pause(): void {
    if (this.#isPaused) return;
    this.#isPaused = true;
    this.#refresh();
  }

  #fail(error?: unknown): void {
    if (this.#isClosed) return;
    this.close();
    this.#journal.abandon(error);
  }

  #isMember(guest: Guest): boolean {
    return this.#state.members.some(({ holder }) => holder === guest.holder);
  }

  #watchers(): Guest[] {
    return this.#guests.all.filter((guest) => !this.#isMember(guest));
  }

  #context(): Context<unknown> {
    const members = this.#state.members.map(({ holder, name, role }) => {
      return { holder, name, role, presence: this.#guests.presenceOf(holder) };
    });
    return { house: this.#house, members };
  }

  /** Bots play for no one: with every member away, the room stands still. */
  #plan(): Context<unknown> {
    const [{ module, content }, context] = [this.#state, this.#context()];
    const isLive = !this.#isPaused && context.members.some(({ presence }) => presence === 'here');
    this.#agenda.set((isLive && module.next?.(content, context)) || []);
    return context;
  }

  /** Only views that have changed are sent, so that a crowd's comings and goings cost little. */
  #refresh(): void {
    this.#isViewDue = false;
    const [{ module, content, members }, watchers] = [this.#state, this.#watchers().length];
    const scene = { ...this.#plan(), watchers, isPaused: this.#isPaused, timeLeft: this.#agenda.timeLeft };
    const frames = new Map<unknown, Uint8Array>();
    for (const guest of this.#guests.all) {
      const role = members.find(({ holder }) => holder === guest.holder)?.role;
      const [frame, told] = [
        frames.get(role) ?? frameOf(module.view(content, role, scene)),
        this.#told.get(guest),
      ];
      if (told === undefined || Buffer.compare(told, frame) !== 0) guest.send(frame);
      frames.set(role, frame);
      this.#told.set(guest, frame);
    }
  }

  #tellAll(update: object): void {
    const frame = frameOf(update);
    for (const guest of this.#guests.all) guest.send(frame);
  }
}
