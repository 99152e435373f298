// The pads on this device, and the way in for a screen that wants a match scored.
import { isolated } from '../../../core/bidi.ts';
import { following, PAD_FILE, type Pad } from '../../../events/pad/pad.ts';
import { entrantNamed } from '../../../events/tournament/names.ts';
import type { Terms } from '../../../events/tournament/regulation.ts';
import { presetFor, PRESETS } from '../../../games/sueca/rules/rules.ts';
import {
  byPair,
  bySeat,
  pairOf,
  seatAfter,
  type ByPair,
  type BySeat,
} from '../../../games/sueca/rules/seats.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { Shelf } from '../../storage/shelf.ts';

export const pads = new Shelf(PAD_FILE, 'pad');

export function blankPad(): Pad {
  return { names: ['', '', '', ''], rules: PRESETS[presetFor(language.value)], firstDealer: 0, results: [] };
}

interface Wanted {
  readonly regulation: Terms;
  /** The two pairs. */
  readonly names: ByPair<string>;
  /** Where the finished pad leads, with its id added. */
  readonly sendTo: readonly string[];
}

/** A new pad for an event's match. Returns its id. */
export function openPad({ regulation, names: pairs, sendTo }: Wanted): string {
  const names = bySeat((seat) => entrantNamed(pairs[pairOf(seat)]).players[seat >> 1] ?? '');
  return pads.add({ ...following(blankPad(), regulation), names, pairs, sendTo });
}

export function namesOf({ names }: Pad): BySeat<string> {
  return bySeat((seat) => isolated(names[seat].trim()) || inLanguage(realCardsMessages).pad.player(seat + 1));
}

export function pairsOf(pad: Pad): ByPair<string> {
  const [{ us, them, and }, names] = [inLanguage(tableMessages), namesOf(pad)];
  return byPair((pair) => {
    if (pad.pairs) return isolated(pad.pairs[pair]);
    const partner = seatAfter(pair, 2);
    const isNamed = (pad.names[pair] + pad.names[partner]).trim() !== '';
    return isNamed ? and(names[pair], names[partner]) : pair === 0 ? us : them;
  });
}
