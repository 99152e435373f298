import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const ELSEWHERE = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];
const DOWNLOADS = resolve('build/browsers');
const PLAYWRIGHT = 'node_modules/playwright-core';

function systemBrowser(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env.CHROMIUM ?? '', ...onPath, ...ELSEWHERE].find((path) => existsSync(path));
}

function installPackage(): string | undefined {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of ['update -qq', 'install -y -qq --no-install-recommends chromium fonts-dejavu-core']) {
    execFileSync('apt-get', args.split(' '), { env, stdio: ['ignore', 2, 2] });
  }
  return systemBrowser();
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
  const mayInstall = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  try {
    return systemBrowser() ?? (mayInstall ? installPackage() : undefined) ?? download();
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
