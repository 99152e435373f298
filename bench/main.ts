// npm run bench -- [PART]… [--solver COMMAND] [--deals FILE] [--endings FILE]
//   [--hard FILE] [--bot COMMAND] [--seed TEXT] [--played N] [--chances N]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    solver: text,
    deals: text,
    endings: text,
    hard: text,
    bot: text,
    seed: text,
    played: text,
    chances: text,
  },
});
const { seed, played, chances, ...baselines } = values;

// Each is loaded in its turn, since a command's peak memory starts from this process's.
const PARTS: Readonly<Record<string, (folder: string) => Promise<void>>> = {
  programs: async (folder) => (await import('./programs.ts')).benchPrograms(folder),
  sueca: async (folder) => (await import('./sueca.ts')).benchSueca(folder, baselines),
  conventions: async () => (await import('./conventions.ts')).benchConventions({ seed, played, chances }),
  web: async () => (await import('./web.ts')).benchWeb(),
  events: async () => (await import('./real-cards.ts')).benchRealCards(),
  rooms: async () => (await import('./rooms.ts')).benchRooms(),
  capacity: async () => (await import('./rooms.ts')).benchCapacity(),
  club: async () => (await import('./club.ts')).benchClub(),
  live: async () => (await import('./live.ts')).benchLive(),
  kills: async () => (await import('./kills.ts')).benchKills(),
};

const folder = mkdtempSync(join(tmpdir(), 'tento-bench-'));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    const part = PARTS[name];
    if (part === undefined)
      throw new Error(`There is no part "${name}". Use: ${Object.keys(PARTS).join(', ')}.`);
    await part(folder);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
