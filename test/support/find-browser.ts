import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { installPackages, onPath } from './system-programs.ts';

const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const ELSEWHERE = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];
const DOWNLOADS = resolve('build/browsers');
const PLAYWRIGHT = 'node_modules/playwright-core';

function systemBrowser(): string | undefined {
  return [process.env.CHROMIUM ?? '', onPath(NAMES) ?? '', ...ELSEWHERE].find((path) => existsSync(path));
}

function installPackage(): string | undefined {
  return installPackages('chromium fonts-dejavu-core') ? systemBrowser() : undefined;
}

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
    return systemBrowser() ?? installPackage() ?? download();
  } catch (cause) {
    throw new Error('Chromium is needed. Run `sudo apt-get install chromium`, or set CHROMIUM to its path.', {
      cause,
    });
  }
}

/** Vitest's global set-up: once, so that test files do not install it side by side. */
export function setup(): void {
  process.env.CHROMIUM = findBrowser();
}
