// The built app, served by the real command and opened in real Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium, type Browser } from 'playwright-core';
import { findBrowser } from './find-browser.ts';

/** A made-up name for the loopback address. Browsers treat it as they treat a `--lan` address: as insecure. */
export const INSECURE_HOST = 'tento.test';

export async function serveApp(): Promise<{ url: string; stop: () => Promise<unknown> }> {
  const server = spawn(process.execPath, ['dist/cli/main.js', 'servir', '--port', '0', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const [line] = await once(createInterface({ input: server.stdout }), 'line');
  return { url: JSON.parse(line).url, stop: () => (server.kill(), exited) };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, '--no-proxy-server'],
  });
}
