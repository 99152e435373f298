// npm run bench -- [PART]… [--solver COMMAND] [--deals FILE] [--endings FILE]
//   [--hard FILE] [--bot COMMAND]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchClub } from './club.ts';
import { benchKills } from './kills.ts';
import { benchLive } from './live.ts';
import { benchPrograms } from './programs.ts';
import { benchRealCards } from './real-cards.ts';
import { benchCapacity, benchRooms } from './rooms.ts';
import { benchSueca } from './sueca.ts';
import { benchWeb } from './web.ts';

const text = { type: 'string' } as const;
const { values: baselines, positionals } = parseArgs({
  allowPositionals: true,
  options: { solver: text, deals: text, endings: text, hard: text, bot: text },
});

const PARTS: Readonly<Record<string, (folder: string) => void | Promise<void>>> = {
  programs: benchPrograms,
  sueca: (folder) => benchSueca(folder, baselines),
  web: benchWeb,
  events: benchRealCards,
  rooms: benchRooms,
  capacity: benchCapacity,
  club: benchClub,
  live: benchLive,
  kills: benchKills,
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
