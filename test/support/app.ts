// The built app, served by the real command and opened in real Chromium.
import { chromium, type Browser } from 'playwright-core';
import { findBrowser } from './find-browser.ts';
import { openStorage, startServer } from './server.ts';

/** A made-up name for the loopback address. Browsers treat it as they treat a `--lan` address: as insecure. */
export const INSECURE_HOST = 'tento.test';

export async function serveApp(
  flags: readonly string[] = [],
): Promise<{ url: string; stop: () => Promise<unknown> }> {
  const storage = await openStorage('sqlite');
  const { url, stop } = await startServer([...storage.flags, ...flags]);
  return { url, stop: () => stop().then(storage.remove) };
}

export function launchBrowser(...args: readonly string[]): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, '--no-proxy-server', ...args],
  });
}
