// A room at work. It takes one action at a time: decide, store, and only then tell anyone.
import { isMove } from '../../online/protocol/room.ts';
import { decode } from '../../online/protocol/wire.ts';
import { LIMITS } from '../limits.ts';
import { frameOf } from '../transport/frames.ts';
import { Agenda } from './agenda.ts';
import { Guests, type Guest } from './guests.ts';
import type { Change, Journal } from './journal.ts';
import type { Context, House, ReadFiles, Reply, Typed } from './module.ts';
import { Queue } from './queue.ts';
import { advance, condense, effectsOf, isMembership, type RoomState, type Step } from './state.ts';
import { Views } from './views.ts';

const ASIDE_GAP_MS = 1000;
/** With more guests than this, those who stay hear of comings, goings and others' deeds only now and then. */
const CROWD = 40;
const CROWD_GAP_MS = 250;

function refuse(guest: Guest, reason: string): void {
  guest.send(frameOf({ type: 'refused', reason }));
}

function isDeferred(reply: Reply): reply is (read: ReadFiles) => Promise<object> {
  return typeof reply === 'function';
}

export class Room {
  readonly #journal: Journal;
  readonly #house: House;
  readonly #guests: Guests;
  readonly #agenda: Agenda;
  readonly #queue: Queue;
  readonly #views = new Views();
  readonly #lastAsides = new WeakMap<Guest, number>();
  #state: RoomState;
  #crowdTimer: NodeJS.Timeout | undefined;
  #mailRound = Promise.resolve();
  #isMailDue = false;
  #isPaused = false;
  #isViewDue = false;

  constructor(state: RoomState, journal: Journal, house: House) {
    this.#state = state;
    this.#journal = journal;
    this.#house = house;
    this.#guests = new Guests(house.grace, () => this.#notePresence());
    this.#queue = new Queue({
      // Whole views wait for the entries that follow at once.
      onIdle: () => this.#isViewDue && !this.#agenda.isImmediate && this.#noteChange(),
      onError: (error) => this.#fail(error),
    });
    this.#agenda = new Agenda((chore, isStillDue) => {
      Promise.resolve(chore.perform()).then(
        (done) => this.#queue.add(() => (isStillDue() ? this.#commit([done].flat()) : undefined)),
        (error: unknown) => this.#fail(error),
      );
    });
    this.#guests.expect(state.members.map(({ holder }) => holder));
    // A kill may have come between an entry and the condensing that it called for.
    if (state.module.condense) void this.#queue.add(() => this.#condense());
  }

  get maxMessageBytes(): number {
    return this.#state.module.maxMessageBytes ?? LIMITS.bytes;
  }

  join(guest: Guest): void {
    if (this.#queue.isClosed) return;
    if (this.#guests.isSuperseded(guest)) return guest.dismiss('replaced');
    const { module, content } = this.#state;
    const isNewWatcher = !this.#isMember(guest) && this.#guests.presenceOf(guest.holder) !== 'here';
    if (isNewWatcher && this.#watchersIn(this.#context()) >= module.maxWatchers)
      return guest.dismiss('crowded');
    this.#guests.add(guest);
    for (const update of module.welcome?.(content, guest.holder) ?? []) guest.send(frameOf(update));
    this.#notePresence([guest]);
  }

  leave(guest: Guest): void {
    if (!this.#guests.has(guest)) return;
    this.#guests.remove(guest, this.#isMember(guest));
    this.#notePresence();
  }

  receive(guest: Guest, bytes: Uint8Array): void {
    if (!this.#guests.has(guest)) return;
    const action = decode(this.#state.module.actions, bytes);
    if (action === undefined) return refuse(guest, 'malformed');
    if (this.#queue.length >= LIMITS.waitingActions + this.#guests.size) return refuse(guest, 'paused');
    void this.#queue.add(() => this.#act(guest, action));
  }

  /** Resolves once the room has taken the letters that wait for it, or has closed. */
  takeLetters(): Promise<void> {
    // A round that has yet to begin will find the newest letter too.
    if (this.#isMailDue) return this.#mailRound;
    this.#isMailDue = true;
    return (this.#mailRound = this.#queue.add(async () => {
      this.#isMailDue = false;
      while (await this.#takeSomeLetters());
      this.#resume();
    }));
  }

  close(): void {
    this.#queue.close();
    this.#agenda.set([]);
    this.#guests.close();
    clearTimeout(this.#crowdTimer);
  }

  async #takeSomeLetters(): Promise<boolean> {
    const mail = await this.#journal.readMail(this.#pause);
    for (const { id, letter } of mail) {
      if (this.#queue.isClosed) return false;
      const { module, content } = this.#state;
      await this.#commit(module.receive?.(content, letter, this.#context()) ?? [], id);
    }
    return mail.length > 0;
  }

  async #act(guest: Guest, action: Typed): Promise<void> {
    const { module, content, entries: length } = this.#state;
    const decision = module.decide(content, guest.holder, action, this.#context());
    if (!decision.ok) return refuse(guest, decision.problem);
    if ('aside' in decision.value) return this.#passOn(guest, decision.value.aside);
    const { entries = [], reply } = 'reply' in decision.value ? decision.value : { entries: decision.value };
    if (entries.length > 0) {
      if (length >= module.maxEntries(content)) return refuse(guest, 'room-spent');
      if (isMove(action)) guest.excuse();
      await this.#commit(entries);
    }
    if (reply !== undefined && !this.#queue.isClosed) await this.#answer(guest, reply);
  }

  async #answer(guest: Guest, reply: Reply): Promise<void> {
    if (this.#isViewDue) this.#noteChange([guest]);
    guest.send(frameOf(isDeferred(reply) ? await reply(this.#read) : reply));
    this.#resume();
  }

  #passOn(guest: Guest, aside: object): void {
    const now = performance.now();
    if (now - (this.#lastAsides.get(guest) ?? -Infinity) < ASIDE_GAP_MS) return refuse(guest, 'not-now');
    this.#lastAsides.set(guest, now);
    this.#tellAll(aside);
  }

  async #commit(entries: readonly Typed[], taken?: number): Promise<void> {
    const { steps, state, change } = advance(this.#state, entries, taken);
    const effects = state.module.effects && (await effectsOf(steps, this.#read));
    if (this.#queue.isClosed || !(await this.#store(effects ? { ...change, effects } : change))) return;
    this.#state = state;
    this.#resume();
    this.#plan();
    this.#announce(steps);
    if (state.module.condense) await this.#condense();
  }

  async #condense(): Promise<void> {
    const condensed = condense(this.#state);
    if (condensed === undefined || !(await this.#store(condensed.change))) return;
    this.#state = condensed.state;
    this.#resume();
  }

  async #store(change: Change): Promise<boolean> {
    if (!(await this.#journal.store(change, this.#pause))) this.#fail();
    return !this.#queue.isClosed;
  }

  #announce(steps: readonly Step[]): void {
    const { module } = this.#state;
    for (const { before, entry, after } of steps) {
      const news = module.news?.(before.content, after.content) ?? [];
      const needsViews = this.#isViewDue || news.length > 0 || isMembership(entry);
      const shorthand = needsViews
        ? undefined
        : module.shorthand?.(after.content, entry, this.#agenda.timeLeft);
      this.#isViewDue = shorthand === undefined;
      // A client that applies updates itself may have drifted from its last view.
      if (module.shorthand) this.#views.forget();
      for (const update of shorthand ? [shorthand] : news) this.#tellAll(update);
    }
  }

  readonly #read: ReadFiles = (keys) => this.#journal.readFiles(keys, this.#pause);

  readonly #pause = (): void => {
    if (this.#isPaused) return;
    this.#isPaused = true;
    this.#refresh();
  };

  #resume(): void {
    this.#isViewDue ||= this.#isPaused;
    this.#isPaused = false;
  }

  #fail(error?: unknown): void {
    if (this.#queue.isClosed) return;
    this.close();
    this.#journal.abandon(error);
  }

  #isMember(guest: Guest): boolean {
    return this.#state.members.some(({ holder }) => holder === guest.holder);
  }

  #watchersIn({ members }: Context<unknown>): number {
    return this.#guests.size - members.filter(({ presence }) => presence === 'here').length;
  }

  #context(): Context<unknown> {
    const members = this.#state.members.map(({ holder, name, role }) => {
      return { holder, name, role, presence: this.#guests.presenceOf(holder) };
    });
    return { house: this.#house, code: this.#journal.code, members };
  }

  /** Bots play for no one: with every member away, the room stands still. */
  #plan(): Context<unknown> {
    const [{ module, content }, context] = [this.#state, this.#context()];
    const isLive = !this.#isPaused && context.members.some(({ presence }) => presence === 'here');
    this.#agenda.set((isLive && module.next?.(content, context)) || []);
    return context;
  }

  /** After a quiet spell, even a crowd hears at once. */
  #noteChange(askers: readonly Guest[] = []): void {
    if (this.#guests.size > CROWD && this.#crowdTimer === undefined) this.#refresh();
    this.#notePresence(askers);
  }

  #notePresence(newcomers: readonly Guest[] = []): void {
    if (this.#guests.size <= CROWD) return this.#refresh();
    if (newcomers.length > 0) this.#show(newcomers);
    this.#crowdTimer ??= setTimeout(
      () => {
        this.#crowdTimer = undefined;
        this.#refresh();
      },
      Math.max(CROWD_GAP_MS, this.#guests.size),
    );
  }

  #refresh(): void {
    this.#isViewDue = false;
    this.#show(this.#guests.all);
  }

  #show(guests: readonly Guest[]): void {
    const context = this.#plan();
    const watchers = this.#watchersIn(context);
    const scene = { ...context, watchers, isPaused: this.#isPaused, timeLeft: this.#agenda.timeLeft };
    this.#views.show(guests, this.#state, scene);
  }

  #tellAll(update: object): void {
    const frame = frameOf(update);
    for (const guest of this.#guests.all) guest.send(frame);
  }
}
