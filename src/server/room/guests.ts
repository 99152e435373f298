// Who is connected to a room, and for how long the others have been away.
import type { Visit } from '../../online/protocol/requests.ts';
import type { CLOSE_CODES } from '../../online/protocol/wire.ts';

export interface Guest {
  /** The hash of the client's token. */
  readonly holder: string;
  readonly visit?: Visit | undefined;
  send(frame: Uint8Array): void;
  dismiss(reason: keyof typeof CLOSE_CODES): void;
  /** Takes a message off the client's count. */
  excuse(): void;
}

export class Guests {
  readonly #connected = new Map<string, Guest>();
  readonly #away = new Map<string, NodeJS.Timeout>();
  readonly #timers = new Set<NodeJS.Timeout>();
  /** The visit that last held each place. */
  readonly #visits = new Map<string, string | undefined>();
  readonly #grace: number;
  readonly #onGone: () => void;

  constructor(grace: number, onGone: () => void) {
    this.#grace = grace;
    this.#onGone = onGone;
  }

  get all(): Guest[] {
    return [...this.#connected.values()];
  }

  get size(): number {
    return this.#connected.size;
  }

  presenceOf(holder: string): 'here' | 'away' | 'gone' {
    return this.#connected.has(holder) ? 'here' : this.#away.has(holder) ? 'away' : 'gone';
  }

  has(guest: Guest): boolean {
    return this.#connected.get(guest.holder) === guest;
  }

  /** Whether the client came back by itself, to a place that its person has since opened somewhere else. */
  isSuperseded({ holder, visit }: Guest): boolean {
    return visit?.isBack === true && this.#visits.has(holder) && this.#visits.get(holder) !== visit.id;
  }

  /** The newest connection wins, since the older one is usually dead without knowing it. */
  add(guest: Guest): void {
    const older = this.#connected.get(guest.holder);
    this.#connected.set(guest.holder, guest);
    this.#visits.set(guest.holder, guest.visit?.id);
    this.#away.delete(guest.holder);
    older?.dismiss('replaced');
  }

  remove({ holder }: Guest, isMember: boolean): void {
    this.#connected.delete(holder);
    if (isMember) this.expect([holder]);
    else this.#visits.delete(holder);
  }

  /** Starts the grace period of those who are not connected, on one timer however many they are. */
  expect(holders: readonly string[]): void {
    if (holders.length === 0) return;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      const gone = holders.filter((holder) => this.#away.get(holder) === timer);
      for (const holder of gone) this.#away.delete(holder);
      if (gone.length > 0) this.#onGone();
    }, this.#grace);
    this.#timers.add(timer);
    for (const holder of holders) this.#away.set(holder, timer);
  }

  close(): void {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#connected.clear();
  }
}
