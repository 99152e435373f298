// The product's client, playing Sueca by itself, and remembering every card that it was told of.
import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '../../src/core/draws.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { Card } from '../../src/games/sueca/rules/cards.ts';
import type { Match } from '../../src/games/sueca/rules/match.ts';
import { PRESETS } from '../../src/games/sueca/rules/rules.ts';
import { choicesOf, mayRedeal } from '../../src/games/sueca/rules/view.ts';
import type { Action } from '../../src/online/protocol/actions.ts';
import type { Refusal } from '../../src/online/protocol/room.ts';
import { isCheat } from '../../src/online/client/auditor.ts';
import { RoomClient, type Snapshot } from '../../src/online/client/client.ts';
import type { RoomLink } from '../../src/online/protocol/links.ts';
import { createRoom } from '../../src/online/protocol/requests.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import type { SuecaSettings } from '../../src/online/protocol/sueca.ts';
import { seatViewOf, stepIn, suecaTableOf } from '../../src/online/client/sueca-view.ts';

export const USUAL: SuecaSettings = {
  game: 'sueca',
  rules: PRESETS.portugal,
  level: 1,
  clock: 0,
  startAt: 4,
};

export async function newRoom(base: string, changes: Partial<SuecaSettings> = {}): Promise<RoomLink> {
  const room = await createRoom(base, { ...USUAL, ...changes });
  if (!room.ok) throw new Error(`no room: ${room.problem}`);
  // Never the public address, which a test only makes up.
  return { base, code: room.value.code };
}

/** Only a guard against hangs. */
export async function until(isMet: () => unknown, what = String(isMet)): Promise<void> {
  const start = performance.now();
  while (!isMet()) {
    if (performance.now() - start > 60_000) throw new Error(`It never happened that: ${what}`);
    await sleep(10);
  }
}

export class AutoPlayer {
  readonly client: RoomClient;
  /** The longest play heard of each deal, and the commitment that came with it. */
  readonly heard = new Map<number, { commitment: string; play: readonly Card[] }>();
  readonly records = new Map<number, Match>();
  readonly refusals: Refusal[] = [];
  /** Whatever showed a card lost, changed or repeated, or a deal that failed its check. */
  readonly faults = new Set<string>();
  cardsHeard = 0;
  wantsRematch = false;
  #isHeld = false;
  #sent = '';
  readonly #name: string;

  constructor(link: RoomLink, name: string) {
    this.#name = name;
    this.client = new RoomClient({
      link,
      token: link.token ?? newToken(),
      patience: 60_000,
      onChange: (snapshot) => this.#see(snapshot),
      onRefusal: (reason) => this.refusals.push(reason),
    });
  }

  get snapshot(): Snapshot {
    return this.client.snapshot;
  }

  /** While held, it plays no card. */
  hold(isHeld = true): void {
    this.#isHeld = isHeld;
    this.#act(this.snapshot);
  }

  #see(snapshot: Snapshot): void {
    const { view, records, alarms, isConnected, ending } = snapshot;
    if (ending) this.faults.add(`ended: ${ending}`);
    for (const { number, match } of records) this.records.set(number, match);
    for (const { serial, verdict } of [...alarms, ...records.flatMap(({ checks }) => checks)])
      if (isCheat(verdict) || verdict === 'unrevealed') this.faults.add(`deal ${serial}: ${verdict}`);
    const dealt = view && suecaTableOf(view).dealt;
    if (dealt) {
      const { serial, commitment, play } = dealt;
      const before = this.heard.get(serial) ?? { commitment, play: [] };
      if (before.commitment !== commitment || before.play.some((card, index) => play[index] !== card))
        this.faults.add(`deal ${serial} went back on what was heard`);
      this.cardsHeard += play.length - before.play.length;
      this.heard.set(serial, { commitment, play });
    }
    if (!isConnected) this.#sent = '';
    else this.#act(snapshot);
  }

  #act(snapshot: Snapshot): void {
    const action = this.#choose(snapshot);
    if (action === undefined || JSON.stringify(action) === this.#sent) return;
    this.#sent = JSON.stringify(action);
    if (action.type === 'randomness') this.client.contribute();
    else this.client.send(action);
  }

  #choose({ view, records }: Snapshot): Action | undefined {
    if (view === undefined) return undefined;
    const { you, table, phase, votes } = view;
    if (you === null) return phase === 'lobby' ? { type: 'sit', name: this.#name } : undefined;
    if (phase === 'over')
      return this.wantsRematch && !votes.includes(you)
        ? { type: 'vote', motion: 'rematch', agrees: true }
        : undefined;
    const record = records.at(-1)?.match;
    if (table?.game !== 'sueca' || record === undefined) return undefined;
    if (table.shuffle?.awaited.includes(you))
      return { type: 'randomness', serial: table.shuffle.serial, value: '' };
    if (table.dealt === null) return undefined;
    const [{ serial, deciding, play }, own] = [table.dealt, seatViewOf(table.dealt, you, record)];
    if (deciding.includes(you)) return { type: mayRedeal(own) ? 'redeal' : 'keep', serial };
    const step = stepIn(view);
    if (step.type !== 'card' || step.seat !== you || this.#isHeld) return undefined;
    return {
      type: 'card',
      serial,
      index: play.length,
      card: pick(seededRandom(play.length), choicesOf(own)),
    };
  }
}
