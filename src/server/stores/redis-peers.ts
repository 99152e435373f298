// How the processes on one Redis know of each other. Each holds one lease, on which all its rooms depend.
import type { Redis } from 'ioredis';
import * as v from 'valibot';
import { leaseOf, noteOf, TAKE } from './redis-scripts.ts';
import type { Peers } from './store.ts';

const LEASE_MS = 5000;
const RENEWAL_MS = 1000;

export class RedisPeers implements Peers {
  readonly #redis: Redis;
  readonly #lease: string;
  #renewal: NodeJS.Timeout | undefined;

  constructor(redis: Redis, processId: string) {
    this.#redis = redis;
    this.#lease = leaseOf(processId);
  }

  async takeLease(address: string, onLapse: () => void): Promise<void> {
    const take = (): Promise<unknown> => this.#redis.set(this.#lease, address, 'PX', LEASE_MS);
    // Unlike setting the key again, this works when Redis is full, and tells of a lapse.
    const renew = async (): Promise<void> => {
      if ((await this.#redis.pexpire(this.#lease, LEASE_MS)) === 1) return;
      onLapse();
      await take();
    };
    await take();
    this.#renewal = setInterval(() => void renew().catch(() => {}), RENEWAL_MS);
  }

  async endLease(): Promise<void> {
    clearInterval(this.#renewal);
    await this.#redis.del(this.#lease).catch(() => {});
  }

  async addressOf(processId: string): Promise<string | undefined> {
    return (await this.#redis.get(leaseOf(processId))) ?? undefined;
  }

  async leaveNote(id: string, note: string, milliseconds: number): Promise<void> {
    await this.#redis.set(noteOf(id), note, 'PX', milliseconds);
  }

  async takeNote(id: string): Promise<string | undefined> {
    const note = await this.#redis.eval(TAKE, 1, noteOf(id));
    return v.is(v.string(), note) ? note : undefined;
  }
}
