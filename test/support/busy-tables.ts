// Tables that play match after match, and what they heard held against what was stored.
import { setTimeout as sleep } from 'node:timers/promises';
import { sum, times } from '../../src/core/lists.ts';
import { verifyRecord } from '../../src/games/sueca/fairness/verify.ts';
import type { Card } from '../../src/games/sueca/rules/cards.ts';
import { PRESETS } from '../../src/games/sueca/rules/rules.ts';
import { AutoPlayer, newRoom } from './auto-player.ts';
import type { Outcome, Workload } from './kills.ts';
import { readLog } from './logs.ts';
import type { Storage } from './server.ts';

/** More than can be on their way when a server dies. */
const CARDS_A_STEP = 13;

/** With three people, the fourth seat's bot is killed in mid-thought too. */
const PEOPLE = [4, 4, 3];

async function endMatch(players: readonly AutoPlayer[]): Promise<void> {
  for (const player of players) {
    player.wantsRematch = false;
    player.hold();
  }
  // A rematch that was already agreed on may still start. Outside the lobby `start` is refused, in its turn, so
  // two rounds of refusals show that the room has nothing left to do.
  for (let [quiet, rounds] = [0, 0]; quiet < 2; rounds++) {
    if (rounds === 200) throw new Error('The match could not be ended.');
    const before = players.map(({ refusals }) => refusals.length);
    for (const { client } of players) {
      client.send({ type: 'vote', motion: 'end', agrees: true });
      client.send({ type: 'start' });
    }
    await sleep(300);
    const isOver = players.every(
      ({ snapshot, refusals }, seat) => snapshot.view?.phase === 'over' && refusals.length !== before[seat],
    );
    quiet = isOver ? quiet + 1 : 0;
  }
}

/** Ends a table's match, and compares every card that anyone heard with the records, and those with the log. */
export async function auditTable(
  storage: Storage,
  code: string,
  players: readonly AutoPlayer[],
): Promise<Outcome> {
  await endMatch(players);
  const faults = players.flatMap((player) => [...player.faults]);
  const records = new Map(players.flatMap((player) => [...player.records]));
  const plays = new Map<number, readonly Card[]>();
  for (const { revealed, fault } of [...records.values()].flatMap(verifyRecord)) {
    if (fault) faults.push(`a record fails its proof: ${fault}`);
    if (revealed) plays.set(revealed.proof.serial, revealed.deal.play);
  }
  for (const [serial, { play }] of players.flatMap((player) => [...player.heard]))
    if (play.some((card, index) => plays.get(serial)?.[index] !== card))
      faults.push(`deal ${serial} lost a card`);
  const recorded = [...plays].toSorted(([a], [b]) => a - b).flatMap(([, play]) => play);
  const logged = (await readLog(storage, code)).flatMap((entry) => JSON.parse(entry).card ?? []);
  if (logged.join() !== recorded.join())
    faults.push(`${logged.length} cards are logged, and ${recorded.length} recorded`);
  return { counts: { cards: recorded.length }, faults };
}

async function busyTable(url: string, storage: Storage, startAt: number): Promise<Workload> {
  const link = await newRoom(url, { startAt, rules: PRESETS.brasil });
  const players = times(startAt, (seat) =>
    Object.assign(new AutoPlayer(link, `P${seat}`), { wantsRematch: true }),
  );
  return {
    name: `the table of ${startAt}`,
    progress: () => sum(players.map(({ cardsHeard }) => cardsHeard)) / CARDS_A_STEP,
    audit: () => auditTable(storage, link.code, players),
    close: () => players.forEach(({ client }) => client.close()),
  };
}

export const BUSY_TABLES = PEOPLE.map(
  (people) => (url: string, storage: Storage) => busyTable(url, storage, people),
);
