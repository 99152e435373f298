// Times a room's next chore.
import type { Chore } from './context.ts';
import type { Event } from './events.ts';

export class Agenda {
  readonly #onDue: (event: Promise<Event>, isStillDue: () => boolean) => void;
  #chore: Chore | undefined;
  #since = 0;
  #timer: NodeJS.Timeout | undefined;
  /** Grows with each change of plan, so that a bot's late answer is known for what it is. */
  #plan = 0;

  constructor(onDue: (event: Promise<Event>, isStillDue: () => boolean) => void) {
    this.#onDue = onDue;
  }

  get timeLeft(): number | null {
    return this.#chore?.isDeadline ? Math.round(this.#untilDue(this.#chore)) : null;
  }

  get isImmediate(): boolean {
    return this.#chore?.delay === 0;
  }

  set(chore: Chore | undefined): void {
    if (chore?.key === this.#chore?.key && chore?.delay === this.#chore?.delay) return;
    // Whoever takes a seat back from a bot gets a whole turn.
    if (chore?.key !== this.#chore?.key || chore?.isDeadline) this.#since = performance.now();
    clearTimeout(this.#timer);
    this.#chore = chore;
    const plan = ++this.#plan;
    if (chore === undefined) return;
    const perform = (): void => this.#onDue(Promise.resolve(chore.perform()), () => plan === this.#plan);
    const delay = this.#untilDue(chore);
    if (delay === 0) perform();
    else this.#timer = setTimeout(perform, delay);
  }

  #untilDue({ delay }: Chore): number {
    return Math.max(0, this.#since + delay - performance.now());
  }
}
