import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { describeMissing, findProgram, PROGRAMS } from './system-programs.ts';

const DOWNLOADS = resolve('build/browsers');
const PLAYWRIGHT = 'node_modules/playwright-core';

function download(): string {
  const options = { env: { ...process.env, PLAYWRIGHT_BROWSERS_PATH: DOWNLOADS }, encoding: 'utf8' } as const;
  execFileSync(process.execPath, [`${PLAYWRIGHT}/cli.js`, 'install', '--no-shell', 'chromium'], options);
  return execFileSync(
    process.execPath,
    ['-p', `require('./${PLAYWRIGHT}').chromium.executablePath()`],
    options,
  ).trim();
}

/** The system's Chromium; else Debian's, installed only as root; else Playwright's, in an ignored folder. */
export function findBrowser(): string {
  try {
    return findProgram(PROGRAMS.chromium) ?? download();
  } catch (cause) {
    throw new Error(describeMissing(PROGRAMS.chromium), { cause });
  }
}

/** Vitest's global set-up: once, so that test files do not install it side by side. */
export function setup(): void {
  process.env.CHROMIUM = findBrowser();
}
