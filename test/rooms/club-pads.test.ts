// A score pad on its way into a club, as the page sends it.
import { expect, test } from 'vitest';
import { fail, ok } from '../../src/core/result.ts';
import { following } from '../../src/events/pad/pad.ts';
import { CLUB_LIMITS } from '../../src/online/club/limits.ts';
import { PAGE_SIZE } from '../../src/server/modules/club/files.ts';
import { sendPad } from '../../src/web/screens/club/memory/send-pad.ts';
import { ladderOf, memoryClub, padMatch, TERMS } from '../support/memory-club.ts';

const NAMES = ['Ana', 'Rui', 'Eva', 'Ivo'];

function padOf(match, ...results) {
  return following({ names: NAMES, rules: TERMS.rules, firstDealer: 3, results }, { match });
}

async function clubForPads() {
  const { members } = await memoryClub(...NAMES);
  const [ana] = members;
  async function ask(request) {
    const answer = await ana.ask(request);
    return typeof answer === 'string' ? fail(answer) : ok(answer);
  }
  return {
    ana,
    members,
    send: (id, pad) => sendPad({ ask }, id, pad, [1, 2, 3, 4]),
    history: async () => (await ana.ask({ type: 'matches' })).matches.toReversed(),
  };
}

test('each set of a pad is one match, however often it is sent', async () => {
  const { ana, send, history } = await clubForPads();
  const points = [70, 70, 20, 50, 100, 10];
  const pad = padOf({ kind: 'sets', sets: 2, target: 2 }, ...points.map((taken) => ({ points: taken })));
  expect([await send('pad', pad), await send('pad', pad)]).toEqual([ok(3), ok(3)]);
  expect(await history()).toMatchObject([
    { games: [2, 0], winner: 0 },
    { games: [0, 2], winner: 1 },
    { games: [2, 1], winner: 0 },
  ]);
  expect(await ladderOf(ana)).toMatchObject({ Ana: '2/3', Rui: '1/3' });
});

test('a pad of fixed deals goes by card points, with its own price for a revoke', async () => {
  const { send, history } = await clubForPads();
  const pad = padOf({ kind: 'deals', deals: 2 }, { points: 70 }, { points: 60, revoke: 0 });
  expect(await send('pad', { ...pad, revokePoints: 100 })).toEqual(ok(1));
  expect(await history()).toMatchObject([{ games: [90, 150], winner: 1, isRated: true }]);
});

test('a pad counts once after its match has been filed, unless it had been taken back', async () => {
  const { ana, members, send } = await clubForPads();
  const [won, lost] = [70, 50].map((points) => padOf({ kind: 'games', target: 1 }, { points }));
  await send('kept', won);
  await send('taken back', won);
  await ana.ask({ type: 'void', number: 2, isVoid: true });
  const later = CLUB_LIMITS.correctable + PAGE_SIZE;
  for (let match = 0; match < later; match++) await ana.ask(padMatch(members));
  expect(await send('kept', won)).toEqual(ok(1));
  expect(await send('kept', lost)).toEqual(fail({ kind: 'differs', number: 1 }));
  expect(await send('taken back', won)).toEqual(ok(later + 3));
});
