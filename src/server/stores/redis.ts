// Logs in Redis, for any number of processes. Each holds one lease, on which all its rooms depend.
import { Redis } from 'ioredis';
import * as v from 'valibot';
import { Batch } from './batch.ts';
import { APPEND, CLAIM, CREATE, keysOf, leaseOf, RELEASE } from './redis-scripts.ts';
import type { Claim, Store, Tenure } from './store.ts';

const LEASE_MS = 5000;
const RENEWAL_MS = 1000;
const COMMAND_MS = 3000;
const RECONNECT_MS = 500;
/** So that Redis works on one batch while this process gathers the next. */
const BATCH_SIZE = 100;

const claimSchema = v.union([
  v.tuple([v.literal('missing')]),
  v.tuple([v.literal('taken'), v.string()]),
  v.tuple([v.literal('ours'), v.number(), v.array(v.string())]),
]);

const answersSchema = v.array(v.number());

interface Append {
  readonly code: string;
  readonly values: readonly [epoch: number, place: number, entry: string];
}

export interface Tenant {
  readonly processId: string;
  /** Where the other processes can reach this one. */
  readonly address: string;
  /** Others may have taken this process's rooms. */
  onLapse(): void;
}

export class RedisStore implements Store {
  readonly #redis: Redis;
  readonly #keep: number;
  readonly #appends = new Batch<Append, boolean>((appends) => this.#appendAll(appends), BATCH_SIZE);
  #processId = '';
  #renewal: NodeJS.Timeout | undefined;

  private constructor(redis: Redis, keep: number) {
    this.#redis = redis;
    this.#keep = keep;
  }

  /** `keep` is the milliseconds for which an unused room lasts. Rejects if Redis cannot be used. */
  static async connect(url: string, keep: number): Promise<RedisStore> {
    // Commands fail rather than wait, so that a room can say that it is paused.
    const redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_MS,
      retryStrategy: () => RECONNECT_MS,
    });
    let cause: unknown;
    redis.on('error', (error) => (cause = error));
    try {
      await redis.connect();
      await redis.ping();
      return new RedisStore(redis, keep);
    } catch (error) {
      redis.disconnect();
      throw cause ?? error;
    }
  }

  /** A connection for Colyseus, which does not expect commands to fail, so these wait for Redis to come back. */
  patientConnection(): Redis {
    const options = { lazyConnect: false, enableOfflineQueue: true, maxRetriesPerRequest: null };
    return this.#redis.duplicate({ ...options, commandTimeout: undefined }).on('error', () => {});
  }

  /** Whether Redis syncs each write before it answers. Undefined if it will not say. */
  async isDurable(): Promise<boolean | undefined> {
    const asked = ['appendonly', 'appendfsync'].map((name) => this.#redis.config('GET', name));
    const answers = await Promise.all(asked).catch(() => undefined);
    return answers && answers.flat().join(' ') === 'appendonly yes appendfsync always';
  }

  async takeLease(tenant: Tenant): Promise<void> {
    this.#processId = tenant.processId;
    const lease = leaseOf(tenant.processId);
    const take = (): Promise<unknown> => this.#redis.set(lease, tenant.address, 'PX', LEASE_MS);
    // Unlike setting the key again, this works when Redis is full, and tells of a lapse.
    const renew = async (): Promise<void> => {
      if ((await this.#redis.pexpire(lease, LEASE_MS)) === 1) return;
      tenant.onLapse();
      await take();
    };
    await take();
    this.#renewal = setInterval(() => void renew().catch(() => {}), RENEWAL_MS);
  }

  async create(code: string, opening: string): Promise<boolean> {
    return (await this.#run(CREATE, code, opening)) === 1;
  }

  async claim(code: string, roomId: string): Promise<Claim> {
    const answer = v.parse(claimSchema, await this.#run(CLAIM, code, this.#processId, roomId));
    if (answer[0] === 'ours') return { outcome: 'ours', epoch: answer[1], entries: answer[2] };
    return answer[0] === 'taken' ? { outcome: 'taken', roomId: answer[1] } : { outcome: 'missing' };
  }

  append({ code, epoch }: Tenure, place: number, entry: string): Promise<boolean> {
    return this.#appends.add({ code, values: [epoch, place, entry] });
  }

  async release({ code, epoch }: Tenure): Promise<void> {
    await this.#run(RELEASE, code, epoch);
  }

  async addressOf(processId: string): Promise<string | undefined> {
    return (await this.#redis.get(leaseOf(processId))) ?? undefined;
  }

  /** A write, since a Redis that is full still answers anything else. */
  async ping(): Promise<void> {
    await this.#redis.set(`${leaseOf(this.#processId)}:ping`, '', 'PX', RENEWAL_MS);
  }

  async close(): Promise<void> {
    clearInterval(this.#renewal);
    await this.#redis.del(leaseOf(this.#processId)).catch(() => {});
    this.#redis.disconnect();
  }

  async #appendAll(appends: readonly Append[]): Promise<boolean[]> {
    const [keys, values] = [
      appends.flatMap(({ code }) => keysOf(code)),
      appends.flatMap((append) => append.values),
    ];
    const answers = await this.#redis.call('EVAL', [APPEND, keys.length, ...keys, this.#keep, ...values]);
    return v.parse(answersSchema, answers).map((answer) => answer === 1);
  }

  #run(script: string, code: string, ...values: (string | number)[]): Promise<unknown> {
    return this.#redis.eval(script, 2, ...keysOf(code), this.#keep, ...values);
  }
}
