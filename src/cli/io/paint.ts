import picocolors from 'picocolors';
import { SUIT_SIGNS, type Suit } from '../../games/cards/suits.ts';
import { canColour } from './terminal.ts';

/** Colours that do nothing off a terminal or under NO_COLOR. */
export const paint: ReturnType<typeof picocolors.createColors> = picocolors.createColors(canColour());

/** A card face: red or black on white. */
export function paintCard(rank: string, suit?: Suit): string {
  const face = rank + (suit === undefined ? '' : SUIT_SIGNS[suit]);
  if (!paint.isColorSupported) return face;
  const ink = suit === 'H' || suit === 'D' ? paint.red : paint.black;
  return paint.bgWhiteBright(ink(` ${face} `));
}
