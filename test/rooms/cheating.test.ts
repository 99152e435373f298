// The real client against a server that plays one deal, honestly or not.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { playCard, positionOf } from '../../src/games/sueca/rules/deal.ts';
import { commitmentTo, dealFrom } from '../../src/games/sueca/fairness/fair-deal.ts';
import { legalCards } from '../../src/games/sueca/rules/position.ts';
import { formatRecord } from '../../src/games/sueca/formats/record.ts';
import { PRESETS } from '../../src/games/sueca/rules/rules.ts';
import { verifyRecord } from '../../src/games/sueca/fairness/verify.ts';
import { Auditor, findingsOf } from '../../src/online/client/auditor.ts';
import { RoomClient } from '../../src/online/client/client.ts';
import { formatLink } from '../../src/online/protocol/links.ts';
import { until, USUAL } from '../support/auto-player.ts';
import { converse } from '../support/command.ts';

const [SECRET, OTHER, DEALER] = ['1'.repeat(64), '2'.repeat(64), 3];
const PLAYERS = [
  { name: 'Ana' },
  ...[1, 2, 3].map((seat) => ({ name: `Bot ${seat}`, bot: { level: 1, engine: 1 } })),
];

function view(table, phase = 'playing') {
  const seats = PLAYERS.map(({ name, bot }) => ({ name, presence: bot ? 'bot' : 'here' }));
  const room = {
    settings: USUAL,
    seats,
    you: 0,
    host: 0,
    spectators: 0,
    isPaused: false,
    match: 1,
    votes: [],
    timeLeft: null,
  };
  return { type: 'view', ...room, phase, table: { game: 'sueca', dealt: null, shuffle: null, ...table } };
}

const recordOf = (deals) => ({
  type: 'record',
  match: 1,
  record: formatRecord({ rules: { ...PRESETS.portugal, target: 1 }, players: PLAYERS, deals }),
});
const shuffleView = (serial, secret) =>
  view({ shuffle: { serial, dealer: DEALER, commitment: commitmentTo(secret, DEALER), awaited: [0] } });

/** All that follows the client's randomness. Each field of `lies` replaces what an honest server would use. */
function restOfDeal(value, lies) {
  const {
    secret = SECRET,
    dealer = DEALER,
    randomness = [value, null, null, null],
    serial = 1,
    hasProof = true,
  } = lies;
  const {
    commitment = commitmentTo(secret, dealer),
    cards = dealFrom(secret, randomness, dealer),
    shown = cards,
  } = lies;
  let deal = cards;
  while (deal.play.length < 40) deal = playCard(deal, legalCards(positionOf(deal))[0]);
  const told = {
    serial,
    dealer: DEALER,
    commitment: commitmentTo(SECRET, DEALER),
    trump: cards.trump,
    redeal: null,
    deciding: [],
    ...lies.told,
  };
  const proof = { version: 1, serial, commitment, secret, randomness };
  return [
    view({ dealt: { ...told, play: [], hand: shown.hands[0] } }),
    recordOf([{ ...deal, extras: hasProof ? { proof } : {} }]),
    view({ dealt: { ...told, play: deal.play, hand: [] } }, 'over'),
  ];
}

/** `answer` gives the updates that follow each randomness. */
async function mockServer(answer, opening = () => shuffleView(1, SECRET)) {
  const reservation = JSON.stringify({ name: 'table', processId: 'p', roomId: 'r', sessionId: 's' });
  const server = createServer((_, response) => response.end(reservation)).listen(0, '127.0.0.1');
  const heard = [];
  new WebSocketServer({ server }).on('connection', (socket) => {
    const tell = (update) => socket.send(Buffer.from(`\u0011\u0000${JSON.stringify(update)}`));
    onTestFinished(() => socket.terminate());
    socket.send(Buffer.from('\u000a\u0001t\u0004none'));
    socket.on('message', (frame: Buffer) => {
      if (frame[0] === 10) [recordOf([]), opening()].forEach(tell);
      const action = frame[0] === 17 && JSON.parse(frame.toString('utf8', 2));
      if (action?.type === 'randomness') answer(action.value, heard.push(action)).forEach(tell);
    });
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return { link: { base: `http://127.0.0.1:${server.address().port}/`, code: '0'.repeat(16) }, heard };
}

function join(link, auditor) {
  const client = new RoomClient({
    link,
    token: '0'.repeat(32),
    auditor,
    patience: 0,
    onChange: () => client.contribute(),
  });
  onTestFinished(() => client.close());
  return client;
}

async function outcomeWith(answer) {
  const client = join((await mockServer(answer)).link);
  await until(() => client.snapshot.view?.phase === 'over');
  const [{ checks, match }] = client.snapshot.records;
  return {
    verdicts: findingsOf(checks, client.snapshot.alarms).map(({ verdict }) => verdict),
    passesAsFile: verifyRecord(match).every(({ fault }) => fault === undefined),
  };
}

const STACKED = dealFrom(OTHER, [null, null, null, null], DEALER);

// The last column is why clients check: a file alone cannot show most of these.
test.each([
  ['is honest', {}, 'fair', true],
  ['changes its secret, and its commitment to match', { secret: OTHER }, 'commitment', true],
  [
    'changes its secret alone',
    { secret: OTHER, commitment: commitmentTo(SECRET, DEALER) },
    'commitment',
    false,
  ],
  ['changes the dealer', { dealer: 1 }, 'commitment', true],
  ['replaces the player’s randomness', { randomness: [OTHER, null, null, null] }, 'randomness', true],
  ['leaves the player’s randomness out', { randomness: [null, null, null, null] }, 'left-out', true],
  ['deals other cards', { cards: STACKED }, 'cards', false],
  ['shows the player another hand', { shown: STACKED }, 'cards', true],
  ['gives no proof', { hasProof: false }, 'proof', false],
])('a server that %s', async (_, lies, verdict, passesAsFile) => {
  const outcome = await outcomeWith((value) => restOfDeal(value, lies));
  expect([outcome.verdicts[0], outcome.passesAsFile]).toEqual([verdict, passesAsFile]);
});

test('a server that adds randomness for a bot', async () => {
  const { verdicts } = await outcomeWith((value) =>
    restOfDeal(value, { randomness: [value, OTHER, null, null] }),
  );
  expect(verdicts).toEqual(['randomness']);
});

test('randomness that the server refused proves nothing, since another device’s may have been just ahead of it', async () => {
  const stale = { type: 'refused', reason: 'stale' };
  const rest = restOfDeal(OTHER, {});
  for (const answer of [[stale, ...rest], rest.toSpliced(1, 0, stale)])
    expect((await outcomeWith(() => answer)).verdicts).toEqual(['other-device']);
});

test('a server that drops a deal it dislikes, and shuffles again', async () => {
  const second = { serial: 2, secret: OTHER, told: { commitment: commitmentTo(OTHER, DEALER) } };
  const { verdicts } = await outcomeWith((value, count) =>
    count === 1 ? [shuffleView(2, OTHER)] : restOfDeal(value, second),
  );
  expect(verdicts).toEqual(['fair', 'unrevealed']);
});

test('a reload keeps the commitment and the randomness, and a new commitment then gets none', async () => {
  let [secret, receipts] = [SECRET, []];
  const { link, heard } = await mockServer(
    () => [],
    () => shuffleView(1, secret),
  );
  const reload = () =>
    join(link, new Auditor(JSON.parse(JSON.stringify(receipts)), (kept) => (receipts = kept)));
  for (const count of [1, 2]) {
    reload();
    await until(() => heard.length === count);
  }
  secret = OTHER;
  const client = reload();
  await until(() => client.snapshot.view);
  expect([client.snapshot.alarms, heard]).toEqual([
    [{ serial: 1, verdict: 'commitment' }],
    [heard[0], heard[0]],
  ]);
});

test('a server that sends nonsense is left', async () => {
  const client = join(
    (await mockServer(() => [{ type: 'card', serial: 1, index: 7, card: 'AS', timeLeft: null }])).link,
  );
  await until(() => client.snapshot.ending);
  expect(client.snapshot.ending).toBe('garbled');
});

test('the terminal says that a deal was not fair, and exits with 1', async () => {
  const { link } = await mockServer((value) => restOfDeal(value, { secret: OTHER }));
  expect(await converse(['sala', 'entrar', formatLink(link), '--lang', 'en']).ended).toEqual({
    status: 1,
    stderr: 'Deal 1: NOT FAIR: the secret is not the one that the server committed to.\n',
  });
});
