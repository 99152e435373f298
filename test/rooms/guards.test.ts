import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { times } from '../../src/core/lists.ts';
import { newCode, newToken } from '../../src/online/protocol/secrets.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { clientOf } from '../../src/server/http/quota.ts';
import { newRoom, until, USUAL } from '../support/auto-player.ts';
import { post, socketAddress } from '../support/raw-client.ts';
import { busyTable, serverForTest, storageForTest, visitor } from '../support/rooms.ts';
import { STORES } from '../support/server.ts';
import { looksUniform } from '../support/uniform.ts';

const answerOf = async (response) => [response.status, (await response.json()).error];

/** The status with which the server answers a socket's handshake. */
async function handshake(address, origin) {
  const socket = new WebSocket(address, { origin }).on('error', () => {});
  onTestFinished(() => socket.terminate());
  const [first, second] = await Promise.race([once(socket, 'upgrade'), once(socket, 'unexpected-response')]);
  return (second ?? first).statusCode;
}

describe.each(STORES)('on %s, while another table plays on undisturbed', (kind) => {
  async function withBystanders(flags, misbehave) {
    const server = await serverForTest(await storageForTest(kind), flags);
    const table = await busyTable(server.url);
    table.hold();
    await misbehave(server);
    table.hold(false);
    await table.playsOn();
    expect(table.players.flatMap(({ faults, refusals }) => [...faults, ...refusals])).toEqual([]);
    expect(server.log()).not.toMatch(/"error"|unloaded[^]*"epoch":2/);
  }

  test('messages that are malformed, oversized or too frequent are refused', () =>
    withBystanders([], async ({ url }) => {
      const link = await newRoom(url);
      const rude = await visitor(link);
      const sits = ['', ' ', 'x'.repeat(41), 7].map((name) => ({ type: 'sit', name }));
      for (const message of [
        '{',
        'null',
        '['.repeat(4000),
        { type: '__proto__' },
        { type: 'card', card: '8S' },
        ...sits,
      ])
        expect(await rude.refusalOf(message)).toBe('malformed');

      const frames = ['text', [], [13, 0xdb, 0xff, 0xff], [17, 1, 2], [17], [19, 1], [21, 0xc1]];
      for (const frame of frames) {
        const { socket, closed } = await visitor(link);
        socket.send(typeof frame === 'string' ? frame : Uint8Array.from(frame));
        expect(await closed).toBe(4103);
      }
      const [large, quick, pinger] = [await visitor(link), await visitor(link), await visitor(link)];
      large.send('x'.repeat(LIMITS.bytes));
      times(1000, () => quick.send({ type: 'start' }));
      times(1000, () => pinger.socket.ping());
      expect(await Promise.all([large.closed, quick.closed, pinger.closed])).toEqual([1009, 4102, 4102]);
      expect(quick.updates.length).toBeLessThan(200);

      const crowd = await Promise.all(times(LIMITS.spectators - 1, () => visitor(link)));
      await until(() => crowd[0].view.spectators === LIMITS.spectators);
      expect(await (await visitor(link)).closed).toBe(4101);
    }));

  test('foreign origins, bad requests and sockets without a reservation are refused', () =>
    withBystanders(['--public-url', 'https://sueca.example/club'], async ({ url }) => {
      const create = (body, headers) => post(`${url}api/rooms`, { settings: USUAL, ...body }, headers);
      const { code, base } = await (await create({}, { origin: 'https://sueca.example' })).json();
      expect(base).toBe('https://sueca.example/club/');
      for (const origin of ['https://evil.example', 'null', 'http://127.0.0.1:1']) {
        const response = await create({}, { origin });
        expect(response.headers.has('access-control-allow-origin')).toBe(false);
        expect(await answerOf(response)).toEqual([403, 'foreign-origin']);
        expect(await handshake(await socketAddress(url, code, newToken()), origin)).toBe(403);
      }
      const address = await socketAddress(url, code, newToken());
      expect([await handshake(address, new URL(url).origin), await handshake(address)]).toEqual([101, 404]);
      for (const path of [
        '',
        'a/constructor?sessionId=a',
        `${new URL(address).pathname.slice(1)}?sessionId=__proto__`,
      ])
        expect(await handshake(url.replace('http', 'ws') + path)).toBe(404);

      expect(await answerOf(await create({ settings: { ...USUAL, level: 9 } }))).toEqual([
        400,
        'bad-request',
      ]);
      expect(await answerOf(await create({ protocol: 2 }))).toEqual([400, 'other-version']);
      expect(await answerOf(await create({ padding: 'x'.repeat(LIMITS.bytes) }))).toEqual([413, 'too-large']);
      expect(await answerOf(await post(`${url}api/rooms/${newCode()}`, { token: newToken() }))).toEqual([
        404,
        'no-room',
      ]);
      expect(await answerOf(await post(`${url}api/rooms/${code}`, { token: '1234' }))).toEqual([
        400,
        'bad-request',
      ]);
      expect((await post(`${url}matchmake/create/table`, {})).status).toBe(405);
    }));

  test('too many rooms or tries from one client are refused, and another client is served', () =>
    withBystanders(['--trust-proxy'], async ({ url }) => {
      // What the client wrote into the header comes first, and does not count.
      const from = (address) => ({ 'x-forwarded-for': `${newToken()}, ${address}` });
      const create = (address) => post(`${url}api/rooms`, { settings: USUAL }, from(address)).then(answerOf);
      const answers = await Promise.all(times(LIMITS.newRooms.burst + 5, () => create('192.0.2.1')));
      expect(answers.filter(([status]) => status !== 200)).toEqual(times(5, () => [429, 'too-many-rooms']));
      expect(await create('192.0.2.2')).toEqual([200, undefined]);

      let guesses = 0;
      const guess = () =>
        post(`${url}api/rooms/${newCode()}`, { token: newToken() }, from('192.0.2.1')).then(answerOf);
      while (guesses < 5000 && (await guess())[1] === 'no-room') guesses++;
      expect([guesses >= LIMITS.joins.burst, guesses < 5000]).toEqual([true, true]);
    }));
});

test('without --trust-proxy, a client cannot name itself anew', async () => {
  const { url } = await serverForTest(await storageForTest('sqlite'));
  const create = (index) =>
    post(`${url}api/rooms`, { settings: USUAL }, { 'x-forwarded-for': `192.0.2.${index}` });
  const answers = await Promise.all(times(LIMITS.newRooms.burst + 5, create));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(5);
});

test('the addresses of one IPv6 network count as one client', () => {
  const addresses = [
    '2001:db8:0:1::1',
    '2001:0DB8:0:1:a:b:c:d',
    '2001:db8::1',
    '::ffff:192.0.2.1',
    '192.0.2.1',
    '::ffff:192.0.2.2',
  ];
  const clients = addresses.map(clientOf);
  expect(clients.map((client) => clients.indexOf(client))).toEqual([0, 0, 2, 3, 3, 5]);
});

test('codes have 80 even bits, and tokens 128', () => {
  const [codes, tokens] = [times(2000, newCode), times(2000, newToken)];
  expect([new Set(codes).size, codes[0].length, new Set(tokens).size, tokens[0].length]).toEqual([
    2000, 16, 2000, 32,
  ]);
  expect([looksUniform(codes.join('').split(''), 32), looksUniform(tokens.join('').split(''), 16)]).toEqual([
    true,
    true,
  ]);
});
