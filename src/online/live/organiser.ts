// Keeps an organiser's device and the server in step. The device never waits for it: its ledger is the server's
// changes and then its own, and whatever the server lacks is sent when it can be.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Change } from '../../events/tournament/actions.ts';
import { applyChanges, openLedger, type Ledger } from '../../events/tournament/ledger.ts';
import { newToken, tokenSchema } from '../protocol/secrets.ts';
import { catchUp, conflictSchema } from './catch-up.ts';
import type { LiveClient, Problem } from './client.ts';
import { digestOf, type Secrets } from './codes.ts';
import { doneSchema, markOf, pageOf, pageSchema, secretsSchema } from './protocol.ts';

export const deskSchema = v.object({
  key: tokenSchema,
  /** The key that the server still has, until it has been told of the new one. */
  formerKey: v.optional(tokenSchema),
  secrets: secretsSchema,
  /** How many of the ledger's changes the server is known to have. */
  agreed: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Those that the organiser has yet to see to. */
  conflicts: v.array(conflictSchema),
});
export type Desk = v.InferOutput<typeof deskSchema>;

export function newDesk(): Desk {
  return { key: newToken(), secrets: { seed: newToken(), salts: {} }, agreed: 0, conflicts: [] };
}

/** Where a device keeps its event. Either part may change at any moment, or be deleted. */
export interface Drawer {
  ledger: Ledger | undefined;
  desk: Desk | undefined;
}

export interface Fetched {
  readonly ledger: Ledger;
  readonly secrets: Secrets;
}

/** Offers some changes, and gives the server's ledger, page by page, from what is `known` of it. */
export async function exchange(
  client: LiveClient,
  key: string,
  known?: Ledger,
  changes: readonly Change[] = [],
): Promise<Result<Fetched, Problem>> {
  const place = { since: known?.changes.length ?? 0, mark: known ? markOf(known) : '' };
  const page = await client.ask({ type: 'sync', key, ...place, changes: [...changes] }, pageSchema);
  if (!page.ok) return page;
  const { start, isLast, secrets } = page.value;
  const base = start ? openLedger(start) : known;
  const ledger = base && applyChanges(base, page.value.changes);
  if (!ledger?.ok) return fail('other-version');
  return isLast ? ok({ ledger: ledger.value, secrets }) : exchange(client, key, ledger.value);
}

function agreement(one: Ledger, other: Ledger): number {
  const parting = one.changes.findIndex(({ id }, index) => id !== other.changes[index]?.id);
  return parting === -1 ? one.changes.length : parting;
}

function firstChanges(ledger: Ledger, count: number): Ledger | undefined {
  if (count >= ledger.changes.length) return ledger;
  const first = applyChanges(openLedger(ledger.start), ledger.changes.slice(0, count));
  return first.ok ? first.value : undefined;
}

export class Organiser {
  readonly #client: LiveClient;
  readonly #drawer: Drawer;
  readonly #onRest: (problem: Problem | undefined) => void;
  /** Held here too, since another tab may store its own catching-up over a change that it has not yet seen. */
  readonly #unsent = new Map<string, Change>();
  #server: Ledger | undefined;
  #isDue = false;
  #isWorking = false;

  /** `onRest` is called when there is nothing more to do, or with the reason why nothing more can be done. */
  constructor(client: LiveClient, drawer: Drawer, onRest: (problem: Problem | undefined) => void) {
    this.#client = client;
    this.#drawer = drawer;
    this.#onRest = onRest;
  }

  /** To be called whenever the ledger, the key or the feed's revision changes, and after every break. */
  sync(): void {
    const { ledger, desk } = this.#drawer;
    if (ledger === undefined || desk === undefined) return;
    this.#server ??= firstChanges(ledger, desk.agreed);
    const agreed = this.#server ? agreement(ledger, this.#server) : 0;
    for (const change of ledger.changes.slice(agreed)) this.#unsent.set(change.id, change);
    this.#isDue = true;
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    let problem: Problem | undefined;
    while (this.#isDue) {
      this.#isDue = false;
      problem = await this.#step();
    }
    this.#isWorking = false;
    this.#onRest(problem);
  }

  async #step(): Promise<Problem | undefined> {
    const { ledger, desk } = this.#drawer;
    if (ledger === undefined || desk === undefined) return undefined;
    const { key, formerKey, secrets } = desk;
    if (formerKey !== undefined) {
      const request = { type: 'renew-key', key: formerKey, keyDigest: digestOf(key) } as const;
      const renewed = await this.#client.ask(request, doneSchema);
      if (!renewed.ok) return renewed.problem;
      this.#changeDesk({ formerKey: undefined });
    }
    const known = this.#server;
    const isAhead = known !== undefined && agreement(ledger, known) === known.changes.length;
    const offered = isAhead ? pageOf(ledger.changes.slice(known.changes.length)) : [];
    const fetched = await exchange(this.#client, key, known, offered);
    if (!fetched.ok && fetched.problem === 'unpublished') {
      const published = await this.#client.ask(
        { type: 'publish', key, start: ledger.start, secrets },
        doneSchema,
      );
      this.#isDue ||= published.ok;
      return published.ok ? undefined : published.problem;
    }
    if (!fetched.ok) return fetched.problem;
    this.#take(fetched.value);
    // What fits here and not there would be offered for ever.
    if (offered.length > 0 && fetched.value.ledger === known) return 'other-version';
    this.#isDue ||= this.#unsent.size > 0;
    return undefined;
  }

  #take({ ledger: server, secrets }: Fetched): void {
    const { ledger, desk } = this.#drawer;
    if (ledger === undefined || desk === undefined) return;
    this.#server = server;
    const agreed = agreement(ledger, server);
    const own = ledger.changes.slice(agreed);
    for (const { id } of this.#unsent.size > 0 ? ledger.changes : []) this.#unsent.delete(id);
    const overwritten = [...this.#unsent.values()];
    this.#unsent.clear();
    const isBehind = agreed < server.changes.length || overwritten.length > 0;
    const caughtUp = isBehind ? catchUp(server, agreed, [...own, ...overwritten]) : { ledger, conflicts: [] };
    for (const change of caughtUp.ledger.changes.slice(server.changes.length))
      this.#unsent.set(change.id, change);
    // The conflicts are stored first: after the ledger, nothing would show that there had been any.
    const fresh = caughtUp.conflicts.filter(({ id }) => !desk.conflicts.some((known) => known.id === id));
    if (fresh.length > 0) this.#changeDesk({ conflicts: [...desk.conflicts, ...fresh] });
    if (isBehind) this.#drawer.ledger = caughtUp.ledger;
    const isSame =
      desk.agreed === server.changes.length && JSON.stringify(secrets) === JSON.stringify(desk.secrets);
    if (!isSame) this.#changeDesk({ agreed: server.changes.length, secrets });
  }

  #changeDesk(changes: Partial<Desk>): void {
    const { desk } = this.#drawer;
    if (desk) this.#drawer.desk = { ...desk, ...changes };
  }
}
