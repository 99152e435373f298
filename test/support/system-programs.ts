// The programs that tests need besides Node, and how each is found or installed.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export interface Program {
  readonly title: string;
  /** The environment variable that gives its path. */
  readonly setting: string;
  /** Names on the PATH, or whole paths. */
  readonly places: readonly string[];
  readonly debian?: string;
  readonly conda?: { readonly name: string; readonly command: string };
}

export const PROGRAMS = {
  chromium: {
    title: 'Chromium',
    setting: 'CHROMIUM',
    places: [
      // First, since it opens a page without building a browser's window around it.
      'chromium-headless-shell',
      'google-chrome',
      'google-chrome-stable',
      'chromium',
      'chromium-browser',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ],
    debian: 'chromium-headless-shell fonts-dejavu-core',
  },
  firefox: {
    title: 'Firefox',
    setting: 'FIREFOX',
    places: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    debian: 'firefox-esr fonts-dejavu-core',
  },
  webkit: {
    title: 'WebKitGTK’s driver (Linux only)',
    setting: 'WEBKIT_DRIVER',
    places: ['WebKitWebDriver'],
    debian: 'webkit2gtk-driver fonts-dejavu-core',
  },
  display: { title: 'Xvfb', setting: 'XVFB', places: ['Xvfb'], debian: 'xvfb' },
  redis: {
    title: 'Redis or Valkey',
    setting: 'REDIS_SERVER',
    places: ['redis-server', 'valkey-server'],
    debian: 'redis-server',
    conda: { name: 'valkey-server', command: 'valkey-server' },
  },
  caddy: {
    title: 'Caddy',
    setting: 'CADDY',
    places: ['caddy'],
    debian: 'caddy',
    conda: { name: 'caddy', command: 'caddy' },
  },
  lts: {
    title: 'Node 26',
    setting: 'NODE_LTS',
    places: [],
    conda: { name: 'nodejs=26.10.0', command: 'node' },
  },
} as const satisfies Record<string, Program>;

function firstOf(places: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return places
    .flatMap((place) => folders.map((folder) => resolve(folder, place)))
    .find((path) => existsSync(path));
}

function run(command: string, args: readonly string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync(command, args, { env, stdio: ['ignore', 2, 2] });
}

function fromDebian({ debian, places }: Program): string | undefined {
  if (debian === undefined || process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return undefined;
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...debian.split(' ')]);
  return firstOf(places);
}

function fromConda({ conda }: Program): string | undefined {
  if (conda === undefined) return undefined;
  const folder = resolve('build', conda.name.replace('=', '-'));
  const path = join(folder, 'bin', conda.command);
  const installer = firstOf(['micromamba', 'mamba', 'conda']);
  if (installer !== undefined && !existsSync(path))
    run(installer, [
      'create',
      '-y',
      '-q',
      '-p',
      folder,
      '--override-channels',
      '-c',
      'conda-forge',
      conda.name,
    ]);
  return firstOf([path]);
}

/** The one named; else the system's; else Debian's, installed only as root; else conda-forge's, in an ignored folder. */
export function findProgram(program: Program): string | undefined {
  return process.env[program.setting] ?? firstOf(program.places) ?? fromDebian(program) ?? fromConda(program);
}

export function describeMissing({ title, setting, debian, conda }: Program): string {
  const remedies = [
    debian && `run \`sudo apt-get install ${debian}\``,
    conda && 'install micromamba',
    `set ${setting} to its path`,
  ];
  return `${title} is missing: ${remedies.filter(Boolean).join(', or ')}.`;
}

export function needProgram(program: Program): string {
  const path = findProgram(program);
  if (path === undefined) throw new Error(describeMissing(program));
  return path;
}
