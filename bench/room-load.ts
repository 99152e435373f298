// Tables of four bare clients, each playing its card as soon as it is its turn.
import { at, times } from '../src/core/lists.ts';
import { suitOf, type Card } from '../src/games/sueca/rules/cards.ts';
import { PRESETS } from '../src/games/sueca/rules/rules.ts';
import { seatAfter, SEATS, type Seat } from '../src/games/sueca/rules/seats.ts';
import { isComplete, playableCards, turnIn, winnerOf, type Trick } from '../src/games/sueca/rules/trick.ts';
import type { RoomView, Update } from '../src/online/protocol/updates.ts';
import { USUAL } from '../test/support/auto-player.ts';
import { post, randomHex, RawClient, socketAddress } from '../test/support/raw-client.ts';

/** Sets the pace of a server's tables, which start held. */
export class Meter {
  /** Milliseconds from sending each card to hearing it back. */
  latencies: number[] = [];
  refusals = 0;
  #pause: number | undefined;
  readonly #held: (() => void)[] = [];

  /** `pause` is the milliseconds that a player takes over a card, on average. */
  release(pause: number): void {
    this.#pause = pause;
    for (const send of this.#held.splice(0)) this.play(send);
  }

  hold(): void {
    this.#pause = undefined;
  }

  play(send: () => void): void {
    if (this.#pause === undefined) this.#held.push(send);
    else if (this.#pause === 0) send();
    else setTimeout(send, this.#pause * 2 * Math.random());
  }
}

export interface LoadedTable {
  start(): void;
  isWhole(): boolean;
  close(): void;
}

function tableOf(clients: readonly RawClient[], start: () => void): LoadedTable {
  return {
    start,
    isWhole: () => clients.every(({ socket }) => socket.readyState === socket.OPEN),
    close: () => clients.forEach(({ socket }) => socket.terminate()),
  };
}

type Listener = (update: Update, client: RawClient) => void;

/** The server takes each table for a different home, as its limits are by address. */
async function joinFour(
  url: string,
  table: number,
  listenerFor: (seat: Seat) => Listener,
): Promise<RawClient[]> {
  const headers = { 'x-forwarded-for': `10.0.${table >> 8}.${table & 255}` };
  const settings = { ...USUAL, rules: { ...PRESETS.portugal, target: 20 } };
  const { code } = (await (await post(`${url}api/rooms`, { settings }, headers)).json()) as { code: string };
  return Promise.all(
    SEATS.map(async (seat) => {
      const listener = listenerFor(seat);
      const client: RawClient = new RawClient(
        await socketAddress(url, code, randomHex(16), headers),
        (update) => listener(update, client),
      );
      await new Promise((resolve) => client.socket.once('message', resolve));
      return client;
    }),
  );
}

function suecaPlayer(seat: Seat, meter: Meter): Listener {
  let [serial, contributed, played, sentAt] = [0, 0, 0, 0];
  let [hand, trump]: [readonly Card[], Card] = [[], 'AS'];
  let trick: Trick = { leader: 0, cards: [] };

  function playOnTurn(client: RawClient): void {
    if (turnIn(trick) !== seat || hand.length === 0) return;
    const card = at(playableCards(hand, trick), 0);
    hand = hand.filter((held) => held !== card);
    meter.play(() => {
      sentAt = performance.now();
      client.send({ type: 'card', serial, index: played, card });
    });
  }

  function see({ table, phase, votes }: RoomView, client: RawClient): void {
    if (phase === 'over' && votes.length === 0)
      client.send({ type: 'vote', motion: 'rematch', agrees: true });
    if (table?.game !== 'sueca') return;
    const { shuffle, dealt } = table;
    if (shuffle && shuffle.serial > contributed)
      client.send({ type: 'randomness', serial: (contributed = shuffle.serial), value: randomHex(32) });
    if (dealt === null || dealt.serial === serial) return;
    [serial, hand, trump, played] = [dealt.serial, dealt.hand, dealt.trump, 0];
    trick = { leader: seatAfter(dealt.dealer), cards: [] };
    playOnTurn(client);
  }

  return (update, client) => {
    if (sentAt !== 0) meter.latencies.push(performance.now() - sentAt);
    sentAt = 0;
    if (update.type === 'refused') meter.refusals++;
    if (update.type === 'view') see(update, client);
    if (update.type !== 'card') return;
    played++;
    trick = { leader: trick.leader, cards: [...trick.cards, update.card] };
    if (isComplete(trick)) trick = { leader: winnerOf(trick, suitOf(trump)), cards: [] };
    playOnTurn(client);
  };
}

export async function suecaTable(url: string, table: number, meter: Meter): Promise<LoadedTable> {
  const clients = await joinFour(url, table, (seat) => suecaPlayer(seat, meter));
  return tableOf(clients, () =>
    clients.forEach((client, seat) => client.send({ type: 'sit', name: `Player ${seat}`, seat })),
  );
}

/** The same messages go round the table, with no deals between them. */
export async function relayTable(url: string, table: number, meter: Meter): Promise<LoadedTable> {
  const sentAt = [0, 0, 0, 0];
  const play = (client: RawClient, index: number): void =>
    meter.play(() => {
      sentAt[index % 4] = performance.now();
      client.send({ type: 'card', serial: 1, index, card: 'AS', timeLeft: null });
    });
  const clients = await joinFour(url, table, (seat) => (update, client) => {
    if (update.type !== 'card') return;
    if (update.index % 4 === seat) meter.latencies.push(performance.now() - at(sentAt, seat));
    if ((update.index + 1) % 4 === seat) play(client, (update.index + 1) % 40);
  });
  return tableOf(clients, () => play(at(clients, 0), 0));
}

export async function inBatches<Item>(
  count: number,
  make: (index: number) => Promise<Item>,
): Promise<Item[]> {
  const items: Item[] = [];
  while (items.length < count) {
    const first = items.length;
    items.push(...(await Promise.all(times(Math.min(25, count - first), (index) => make(first + index)))));
  }
  return items;
}
