// The frames of protocol 1, byte by byte, as Colyseus 0.18's clients and servers send and read them.
import { on, once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { connect } from '../../src/online/client/connection.ts';
import { newToken } from '../../src/online/protocol/secrets.ts';
import { newRoom } from '../support/auto-player.ts';
import { post } from '../support/raw-client.ts';
import { serverForTest, storageForTest } from '../support/rooms.ts';

const message = (value) => Buffer.from(`\x11\0${JSON.stringify(value)}`);

function framesOf(socket) {
  const frames = on(socket, 'message');
  return async () => (await frames.next()).value[0];
}

/** `url` and `socketUrl` may be different processes, as behind a balancer. */
async function enter(url, code, socketUrl) {
  const reservation = await (await post(`${url}api/rooms/${code}`, { token: newToken() })).json();
  const word = expect.stringMatching(/^[\w-]{1,64}$/);
  expect(reservation).toEqual({ name: 'table', processId: word, roomId: word, sessionId: word });
  const { processId, roomId, sessionId } = reservation;
  const address = `${socketUrl.replace('http', 'ws')}${processId}/${roomId}?sessionId=${sessionId}`;
  const socket = new WebSocket(address);
  onTestFinished(() => socket.terminate());
  const next = framesOf(socket);
  expect((await next()).toString('latin1')).toBe('\x0a\0\x04none\0');
  socket.send(Uint8Array.of(10));
  expect((await next()).toString()).toContain('\x11\0{"type":"view"');
  return { socket, next, address };
}

describe.each([
  ['one process', 'sqlite', [0, 0]],
  ['a room’s owner and another process', 'redis', [1, 0]],
  ['a process that pipes to the owner', 'redis', [1, 1]],
])('through %s', (_, kind, [asked, joined]) => {
  test('a client joins once, pings, acts, leaves, and is sent away by a stop', async () => {
    const storage = await storageForTest(kind);
    const servers = [await serverForTest(storage), ...(asked ? [await serverForTest(storage)] : [])];
    const { code } = await newRoom(servers[0].url);
    await enter(servers[0].url, code, servers[0].url);
    const { socket, next, address } = await enter(servers[asked].url, code, servers[joined].url);
    await expect(once(new WebSocket(address), 'open')).rejects.toThrow('404');

    socket.send(Uint8Array.of(18));
    expect([...(await next())]).toEqual([18]);
    socket.send(message({ type: 'sit', name: 'Zé' }));
    expect(JSON.parse((await next()).subarray(2)).seats[0].name).toBe('Zé');
    socket.send(Uint8Array.of(12));
    expect((await once(socket, 'close'))[0]).toBe(4000);

    const last = await enter(servers[asked].url, code, servers[joined].url);
    const [[closeCode]] = await Promise.all([once(last.socket, 'close'), servers[0].stop()]);
    expect(closeCode).toBe(4001);
  });
});

test('the client answers a welcome that holds a token, and hears messages and the close code', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const heard = new EventTarget();
  const tell = (type) => (detail) => heard.dispatchEvent(new CustomEvent(type, { detail }));
  const connecting = connect(
    `http://127.0.0.1:${server.address().port}/tento/`,
    { name: 'table', processId: 'p-1', roomId: 'r', sessionId: 's_2' },
    { onMessage: tell('message'), onLost: tell('lost') },
  );
  const [socket, { url }] = await once(server, 'connection');
  const next = framesOf(socket);
  socket.send(Buffer.from('\x0a\x09AbCdEfGhI\x04none\0'));
  (await connecting).send({ type: 'start' });
  expect([url, [...(await next())], await next()]).toEqual([
    '/tento/p-1/r?sessionId=s_2',
    [10],
    message({ type: 'start' }),
  ]);
  socket.send(message({ type: 'refused' }));
  expect(Buffer.from((await once(heard, 'message'))[0].detail).toString()).toBe('{"type":"refused"}');
  socket.close(4100);
  expect((await once(heard, 'lost'))[0].detail).toBe(4100);
});
