// Times a room's chores.
import type { Chore } from './module.ts';

interface Plan {
  readonly chore: Chore;
  readonly since: number;
  timer?: NodeJS.Timeout;
}

/** `isStillDue` tells a bot's late answer for what it is. */
type OnDue = (chore: Chore, isStillDue: () => boolean) => void;

function untilDue({ chore, since }: Plan): number {
  return Math.max(0, since + chore.delay - performance.now());
}

export class Agenda {
  readonly #onDue: OnDue;
  #plans: readonly Plan[] = [];

  constructor(onDue: OnDue) {
    this.#onDue = onDue;
  }

  get timeLeft(): number | null {
    const plan = this.#plans.find(({ chore }) => chore.isDeadline);
    return plan ? Math.round(untilDue(plan)) : null;
  }

  get isImmediate(): boolean {
    return this.#plans.some(({ chore }) => chore.delay === 0);
  }

  set(chores: readonly Chore[]): void {
    const before = this.#plans;
    this.#plans = chores.map((chore) => {
      const earlier = before.find((plan) => plan.chore.key === chore.key);
      if (earlier?.chore.delay === chore.delay) return earlier;
      // Whoever takes a seat back from a bot gets a whole turn.
      const plan: Plan = { chore, since: earlier && !chore.isDeadline ? earlier.since : performance.now() };
      const [perform, delay] = [() => this.#onDue(chore, () => this.#plans.includes(plan)), untilDue(plan)];
      if (delay === 0) perform();
      else plan.timer = setTimeout(perform, delay);
      return plan;
    });
    for (const plan of before) if (!this.#plans.includes(plan)) clearTimeout(plan.timer);
  }
}
