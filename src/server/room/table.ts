// A room at work. It takes one action at a time: decide, store, and only then tell anyone.
import { formatRecord } from '../../games/sueca/formats/record.ts';
import { bySeat } from '../../games/sueca/rules/seats.ts';
import { actionSchema, isMove, type Reaction, type Refusal } from '../../online/protocol/actions.ts';
import { decode } from '../../online/protocol/wire.ts';
import { frameOf } from '../transport/frames.ts';
import { LIMITS } from '../limits.ts';
import { Agenda } from './agenda.ts';
import type { Context, House } from './context.ts';
import { choreOf, decide, isSilent } from './decide.ts';
import type { Event } from './events.ts';
import { Guests, type Guest } from './guests.ts';
import { apply, seatOf, type RoomState } from './state.ts';
import { viewFor } from './views.ts';

const REACTION_GAP_MS = 1000;

export interface Journal {
  /** Tries until the entry is durable, calling `onTrouble` meanwhile. False once the room is no longer ours. */
  append(place: number, entry: string, onTrouble: () => void): Promise<boolean>;
  /** The table cannot go on. Its clients come back to one that is rebuilt from the log. */
  abandon(error?: unknown): void;
}

type Step = () => Promise<void> | void;

function recordOf({ game, match }: RoomState): RoomState['earlier'] {
  return game?.kind === 'sueca' ? { match, record: game.record } : null;
}

function frameRecord({ match, record }: NonNullable<RoomState['earlier']>): Uint8Array {
  return frameOf({ type: 'record', match, record: formatRecord(record) });
}

export class Table {
  readonly #journal: Journal;
  readonly #house: House;
  readonly #guests: Guests;
  readonly #agenda: Agenda;
  readonly #steps: Step[] = [];
  readonly #reactedAt = [-Infinity, -Infinity, -Infinity, -Infinity];
  #state: RoomState;
  #isPaused = false;
  #isViewDue = false;
  #isClosed = false;

  constructor(state: RoomState, journal: Journal, house: House) {
    this.#state = state;
    this.#journal = journal;
    this.#house = house;
    this.#guests = new Guests(house.grace, () => this.#refresh());
    this.#agenda = new Agenda((chosen, isStillDue) => {
      chosen.then(
        (event) => this.#enqueue(() => (isStillDue() ? this.#commit(event) : undefined)),
        (error: unknown) => this.#fail(error),
      );
    });
    for (const person of state.people) if (person) this.#guests.expect(person.holder);
  }

  join(guest: Guest): void {
    if (this.#isClosed) return;
    const isNewSpectator = seatOf(this.#state, guest.holder) === null && !this.#guests.isHere(guest.holder);
    if (isNewSpectator && this.#countSpectators() >= LIMITS.spectators) return guest.dismiss('crowded');
    this.#guests.add(guest);
    for (const record of [this.#state.earlier, recordOf(this.#state)])
      if (record) guest.send(frameRecord(record));
    this.#refresh();
  }

  leave(guest: Guest): void {
    if (!this.#guests.has(guest)) return;
    this.#guests.remove(guest);
    if (seatOf(this.#state, guest.holder) !== null) this.#guests.expect(guest.holder);
    this.#refresh();
  }

  receive(guest: Guest, bytes: Uint8Array): void {
    if (!this.#guests.has(guest)) return;
    const refuse = (reason: Refusal): void => guest.send(frameOf({ type: 'refused', reason }));
    const action = decode(actionSchema, bytes);
    if (action === undefined) return refuse('malformed');
    if (action.type === 'react') return this.#react(guest, action.reaction, refuse);
    if (this.#steps.length >= LIMITS.waitingActions) return refuse('paused');
    this.#enqueue(() => {
      const event = decide(this.#state, guest.holder, action, this.#context());
      if (!event.ok) return refuse(event.problem);
      if (isMove(action)) guest.excuse();
      return this.#commit(event.value);
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#agenda.set(undefined);
    this.#guests.close();
  }

  #react({ holder }: Guest, reaction: Reaction, refuse: (reason: Refusal) => void): void {
    const [seat, now] = [seatOf(this.#state, holder), performance.now()];
    if (seat === null) return refuse('not-seated');
    if (isSilent(this.#state) || now - (this.#reactedAt[seat] ?? 0) < REACTION_GAP_MS)
      return refuse('not-now');
    this.#reactedAt[seat] = now;
    this.#tellAll(frameOf({ type: 'reaction', seat, reaction }));
  }

  #enqueue(step: Step): void {
    if (this.#steps.push(step) === 1) this.#work().catch((error: unknown) => this.#fail(error));
  }

  async #work(): Promise<void> {
    for (; this.#steps.length > 0 && !this.#isClosed; this.#steps.shift()) await this.#steps[0]?.();
    if (this.#isViewDue && !this.#agenda.isImmediate) this.#refresh();
  }

  async #commit(event: Event): Promise<void> {
    const before = this.#state;
    // Applied first, so that an entry which cannot be replayed never reaches the log.
    const after = apply(before, event);
    const isStored = await this.#journal.append(before.entries, JSON.stringify(event), () => this.#pause());
    if (!isStored) return this.#fail();
    if (this.#isClosed) return;
    this.#state = after;
    this.#isViewDue ||= this.#isPaused;
    this.#isPaused = false;
    this.#plan();
    this.#announce(before, event);
  }

  /** A card in mid-deal travels alone. Anything else needs whole views, which wait for the entries that follow at once. */
  #announce(before: RoomState, event: Event): void {
    const [{ game }, record] = [this.#state, recordOf(this.#state)];
    const hasNewRecord = record !== null && record.record !== recordOf(before)?.record;
    if (hasNewRecord) this.#tellAll(frameRecord(record));
    if (hasNewRecord || this.#isViewDue || event.type !== 'card' || game?.kind !== 'sueca' || !game.dealt) {
      this.#isViewDue = true;
      return;
    }
    const [index, { timeLeft }] = [game.dealt.deal.play.length - 1, this.#agenda];
    this.#tellAll(frameOf({ type: 'card', serial: game.serial, index, card: event.card, timeLeft }));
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

  #context(): Context {
    const { people } = this.#state;
    return { house: this.#house, attended: bySeat((seat) => this.#guests.isAround(people[seat]?.holder)) };
  }

  /** Bots play for no one: with every seat's person away, the table stands still. */
  #plan(): void {
    const isLive =
      !this.#isPaused && this.#state.people.some((person) => this.#guests.isHere(person?.holder));
    this.#agenda.set(isLive ? choreOf(this.#state, this.#context()) : undefined);
  }

  #countSpectators(): number {
    return this.#guests.all.filter(({ holder }) => seatOf(this.#state, holder) === null).length;
  }

  #refresh(): void {
    this.#isViewDue = false;
    this.#plan();
    const [state, context] = [this.#state, this.#context()];
    const surroundings = {
      connected: bySeat((seat) => this.#guests.isHere(state.people[seat]?.holder)),
      spectators: this.#countSpectators(),
      isPaused: this.#isPaused,
      timeLeft: this.#agenda.timeLeft,
    };
    for (const guest of this.#guests.all)
      guest.send(frameOf(viewFor(state, seatOf(state, guest.holder), context, surroundings)));
  }

  #tellAll(frame: Uint8Array): void {
    for (const guest of this.#guests.all) guest.send(frame);
  }
}
