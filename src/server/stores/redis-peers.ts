// How the processes on one Redis know of each other. Each holds one lease, on which all its rooms depend.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import * as v from 'valibot';
import { channelOf, leaseOf, noteOf, TAKE } from './redis-scripts.ts';
import { StoreRefusal, type Notified, type Peers } from './store.ts';

const LEASE_MS = 5000;
const RENEWAL_MS = 1000;

export class RedisPeers implements Peers {
  readonly #redis: Redis;
  readonly #lease: string;
  readonly #channel: string;
  #subscriber: Redis | undefined;
  #notify: Notified | undefined;
  #isEnded = false;

  constructor(redis: Redis, processId: string) {
    this.#redis = redis;
    this.#lease = leaseOf(processId);
    this.#channel = channelOf(processId);
  }

  /**
   * Subscribes anew, unless Redis counts this process's subscriber. Asking is the only way to know: an idle
   * connection does not notice that it has been dropped, or left behind on an old primary.
   */
  async beHeard(): Promise<void> {
    try {
      const [, count] = await this.#redis.pubsub('NUMSUB', this.#channel);
      if (count !== 0) return;
      this.#subscriber?.disconnect();
      this.#subscriber = this.#redis.duplicate({ retryStrategy: null }).on('error', () => {});
      this.#subscriber.on('message', (_, notice) => {
        const [what, code] = notice.split(' ');
        this.#notify?.(what === 'dropped' ? what : 'letter', code);
      });
      await this.#subscriber.connect();
      await this.#subscriber.subscribe(this.#channel);
      // Whatever was published meanwhile is lost.
      this.#notify?.('letter');
    } catch (cause) {
      throw String(cause).includes('NOPERM') ? new StoreRefusal('no-channels', { cause }) : cause;
    }
  }

  onNotice(listener: Notified): void {
    this.#notify = listener;
  }

  async takeLease(address: string, onLapse: () => void): Promise<void> {
    const take = (): Promise<unknown> => this.#redis.set(this.#lease, address, 'PX', LEASE_MS);
    const renew = async (): Promise<void> => {
      // Unlike setting the key again, this works when Redis is full, and tells of a lapse.
      if ((await this.#redis.pexpire(this.#lease, LEASE_MS)) === 0) {
        onLapse();
        await take();
      }
      await this.beHeard();
    };
    const keepRenewing = async (): Promise<void> => {
      while (await sleep(RENEWAL_MS).then(() => !this.#isEnded)) await renew().catch(() => {});
    };
    await take();
    void keepRenewing();
  }

  async endLease(): Promise<void> {
    this.#isEnded = true;
    await this.#redis.del(this.#lease).catch(() => {});
    this.#subscriber?.disconnect();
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
