import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { lanAddresses } from '../src/server/http/addresses.ts';
import { serveApp } from './support/app.ts';
import { converse, scratchFolder, tento } from './support/command.ts';
import { startServer } from './support/server.ts';

const { url, stop } = await serveApp();
afterAll(stop);

test('it serves the app on loopback, under a strict policy', async () => {
  const response = await fetch(url);
  expect([new URL(url).hostname, response.status, response.headers.get('cache-control')]).toEqual([
    '127.0.0.1',
    200,
    'no-cache',
  ]);
  expect(response.headers.get('content-security-policy')).toMatch(
    /^default-src 'none'.*frame-ancestors 'none'$/,
  );
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test.each(['/../../package.json', '/%2e%2e/cli/main.js', '/..%2fcli/main.js', '/%', '/%00', '/nothing'])(
  '%s is not found, and harms nothing',
  async (path) => {
    const [response] = await once(get(url, { path }), 'response');
    expect([
      response.resume().statusCode,
      (await fetch(url, { headers: { range: 'bytes=9-1' } })).status,
    ]).toEqual([404, 200]);
  },
);

test('a hashed file is kept for good, an unchanged one is not sent again, and a missing one is not kept', async () => {
  const [asset, page, missing] = await Promise.all(
    [`assets/${readdirSync('dist/web/assets')[0]}`, '', 'assets/gone.js'].map((path) => fetch(url + path)),
  );
  const [again] = await once(
    get(url, { headers: { 'if-none-match': page.headers.get('etag') } }),
    'response',
  );
  expect([
    asset.headers.get('cache-control'),
    again.resume().statusCode,
    missing.headers.get('cache-control'),
  ]).toEqual(['max-age=31536000, immutable', 304, 'no-store']);
});

test('cancelled downloads, pipelined ones too, leave no file open', async () => {
  const limited = ['sh', '-c', 'ulimit -n 100; exec "$@"', 'sh', process.execPath];
  const server = await startServer(['--data', scratchFolder()], limited);
  onTestFinished(() => server.stop('SIGKILL'));
  const sizeOf = (name) => statSync(`dist/web/assets/${name}`).size;
  const [largest] = readdirSync('dist/web/assets').toSorted((a, b) => sizeOf(b) - sizeOf(a));
  for (let count = 0; count < 200; count++) {
    const socket = connect(server.port, '127.0.0.1');
    socket.write(`GET /assets/${largest} HTTP/1.1\r\nHost: tento\r\n\r\n`.repeat(3));
    expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP\/1.1 200/);
    socket.resetAndDestroy();
  }
  expect((await (await fetch(`${server.url}assets/${largest}`)).arrayBuffer()).byteLength).toBe(
    sizeOf(largest),
  );
});

test('a port in use is named, with the remedy', () => {
  expect(tento(`servir --port ${new URL(url).port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/está ocupada.*--port/),
  });
});

test('--lan gives the network’s addresses, and still answers on loopback', async () => {
  const { url: local, lan } = await converse(
    `servir --lan --port 0 --json --data ${scratchFolder()}`,
  ).event();
  expect(lan.every((address) => address.endsWith(`:${new URL(local).port}/`) && address !== local)).toBe(
    true,
  );
  expect((await fetch(local)).status).toBe(200);
});

test('the home network comes before a container’s', () => {
  const entry = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
  const interfaces = {
    lo: entry('127.0.0.1', true),
    docker0: entry('172.17.0.1'),
    eth0: entry('169.254.3.4'),
    wlan0: entry('192.168.1.20'),
  };
  expect(lanAddresses(interfaces)).toEqual(['192.168.1.20', '172.17.0.1']);
});
