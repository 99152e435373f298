import { isIPv6 } from 'node:net';
import type { Rate } from '../limits.ts';

const SWEEP_MS = 60_000;

/** A token bucket. */
export class Allowance {
  readonly #rate: Rate;
  #tokens: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  get isFull(): boolean {
    return this.#refill() === this.#rate.burst;
  }

  take(): boolean {
    if (this.#refill() < 1) return false;
    this.#tokens--;
    return true;
  }

  giveBack(): void {
    this.#tokens++;
  }

  #refill(): number {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.#rate.perSecond;
    this.#countedAt = now;
    return (this.#tokens = Math.min(this.#rate.burst, this.#tokens + earned));
  }
}

/** One home holds a whole IPv6 /64, so its addresses count as one client. */
export function clientOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(':');
}

/** An allowance for each client, forgotten once it is full again. */
export class Quota {
  readonly #rate: Rate;
  readonly #allowances = new Map<string, Allowance>();

  constructor(rate: Rate) {
    this.#rate = rate;
    setInterval(() => {
      for (const [client, { isFull }] of this.#allowances) if (isFull) this.#allowances.delete(client);
    }, SWEEP_MS).unref();
  }

  take(address: string): boolean {
    const client = clientOf(address);
    const allowance = this.#allowances.get(client) ?? new Allowance(this.#rate);
    this.#allowances.set(client, allowance);
    return allowance.take();
  }
}
