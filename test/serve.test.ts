import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { lanAddresses } from '../src/server/http/addresses.ts';
import { serveApp } from './support/app.ts';
import { converse, scratchFolder, tento } from './support/command.ts';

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
