// Servers, rooms and clients that last for one test.
import { onTestFinished } from 'vitest';
import { choicesOf, turnOf } from '../../src/games/sueca/rules/view.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { AutoPlayer, newRoom, until } from './auto-player.ts';
import { RawClient, socketAddress } from './raw-client.ts';
import { openStorage, startServer } from './server.ts';

export async function storageForTest(kind) {
  const storage = await openStorage(kind);
  onTestFinished(storage.remove);
  return storage;
}

export async function serverForTest(storage, flags = [], launcher = [process.execPath]) {
  const server = await startServer([...storage.flags, '--pace', '0', ...flags], launcher);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

export function autoPlayer(link, name = 'Auto') {
  const player = new AutoPlayer(link, name);
  onTestFinished(() => player.client.close());
  return player;
}

/** Four who play match after match, once some cards have been played. */
export async function busyTable(url) {
  const link = await newRoom(url);
  const players = ['Ana', 'Rui', 'Eva', 'Ivo'].map((name) =>
    Object.assign(autoPlayer(link, name), { wantsRematch: true }),
  );
  async function playsOn() {
    const before = players.map(({ cardsHeard }) => cardsHeard);
    await until(() => players.every(({ cardsHeard }, seat) => cardsHeard > before[seat] + 5));
  }
  await playsOn();
  return {
    link,
    players,
    playsOn,
    hold: (isHeld = true) => players.forEach((player) => player.hold(isHeld)),
  };
}

/** A raw client that keeps all its traffic, and follows the deal in `view`. */
export async function visitor({ base, code }, token = newToken()) {
  const updates = [];
  const self = { token, updates, frames: [], view: undefined };
  const raw = new RawClient(await socketAddress(base, code, token), (update) => {
    updates.push(update);
    if (update.type === 'view') self.view = structuredClone(update);
    if (update.type !== 'card') return;
    const { dealt } = self.view.table;
    dealt.play.push(update.card);
    dealt.hand = dealt.hand.filter((card) => card !== update.card);
  });
  raw.socket.on('message', (frame: Buffer) => self.frames.push(frame.toString('latin1')));
  onTestFinished(() => raw.socket.terminate());
  await until(() => self.view ?? raw.socket.readyState === raw.socket.CLOSED);
  return Object.assign(self, {
    socket: raw.socket,
    closed: raw.closed,
    send: (action) => raw.send(action),
    /** Sends an action, and gives the reason for which it is refused. */
    async refusalOf(action) {
      const from = updates.length;
      raw.send(action);
      const refusal = () => updates.slice(from).find(({ type }) => type === 'refused');
      await until(refusal, `${JSON.stringify(action)} is refused`);
      return refusal().reason;
    },
  });
}

/** Raw clients, seated in order. */
export async function seatVisitors(link, count) {
  const seats = [];
  while (seats.length < count) {
    const next = await visitor(link);
    next.send({ type: 'sit', name: `P${seats.length}` });
    await until(() => next.view.you === seats.length);
    seats.push(next);
  }
  return seats;
}

/** Has each seat send its randomness, and waits for the cards. */
export async function dealTo(seats) {
  await until(() => seats.every(({ view }) => view.table?.shuffle));
  const { serial } = seats[0].view.table.shuffle;
  for (const seat of seats) seat.send({ type: 'randomness', serial, value: seat.token.repeat(2) });
  await until(() => seats.every(({ view }) => view.table.dealt?.serial === serial));
}

/** The seat on turn among four, and a legal card for it to send. */
export function nextCard(seats) {
  const seat = seats[turnOf(seats[0].view.table.dealt)];
  const { dealt } = seat.view.table;
  return {
    seat,
    action: { type: 'card', serial: dealt.serial, index: dealt.play.length, card: choicesOf(dealt)[0] },
  };
}

export async function playCards(seats, count) {
  for (let left = count; left > 0; left--) {
    const { seat, action } = nextCard(seats);
    seat.send(action);
    await until(() => seats.every(({ view }) => view.table.dealt.play.length > action.index));
  }
}
