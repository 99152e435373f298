// A pair's people: read from its line of a list, or drawn from single players.
import { shuffled } from '../../core/draws.ts';
import { at, times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { entriesOf, isLeftOut, type Listed } from '../../core/sheet/listed.ts';
import { cleanCell } from '../../core/sheet/rows.ts';
import type { Entrant } from './model.ts';
import { entrantNamed, keyOf, type SheetProblem } from './names.ts';
import { readPairs } from './pair-list.ts';

const SUBSTITUTE =
  /^(.{1,200}?)(?: ?[([]| ?[,;+/–—-] ?| )(?:suplente|reserva|substitut[aeo]|sub|supl)(?:\.?: ?|\.? )([^()[\]]{1,60})[)\]]?$/i;

/** Also reads `Zé e Rui (suplente: Tó)`. */
function entrantOf(line: string): Entrant {
  const [, name = '', substitute = ''] = SUBSTITUTE.exec(line) ?? [];
  const entrant = entrantNamed(name.trim());
  // `Os Reserva Especial` is only a name.
  const isMeant = substitute !== '' && (entrant.players.length > 0 || /[)\]]$|:/.test(line));
  return isMeant ? { ...entrant, substitute: substitute.trim() } : entrantNamed(line);
}

/** The pairs of a list, each once, with their people. */
export function readEntrants(lines: readonly Listed[]): { pairs: Entrant[]; problems: SheetProblem[] } {
  const read = lines.map((listed) => ({ listed, entrant: entrantOf(cleanCell(listed.text)) }));
  const { pairs, problems } = readPairs(
    read.map(({ listed, entrant }) => ({ ...listed, text: entrant.name })),
  );
  const entrantCalled = (name: string): Entrant =>
    read.find(({ listed, entrant }) => !isLeftOut(listed) && entrant.name === name)?.entrant ??
    entrantNamed(name);
  return { pairs: pairs.map(entrantCalled), problems };
}

/** `repeated` are the lines whose name is already in the list: the same person, or one who needs a surname. */
export function readSingles(lines: readonly Listed[]): { players: string[]; repeated: Listed[] } {
  const players = new Map<string, string>();
  const repeated: Listed[] = [];
  for (const listed of entriesOf(lines)) {
    const name = cleanCell(listed.text);
    if (players.has(keyOf(name))) repeated.push(listed);
    else players.set(keyOf(name), name);
  }
  return { players: [...players.values()], repeated };
}

/** With an odd number, the player left over is the last pair's substitute. */
export function drawPartners(random: Random, singles: readonly string[]): Omit<Entrant, 'name'>[] {
  const order = shuffled(random, singles);
  return times(Math.floor(order.length / 2), (pair) => ({
    players: order.slice(2 * pair, 2 * pair + 2),
    ...(2 * pair + 3 === order.length && { substitute: at(order, 2 * pair + 2) }),
  }));
}
