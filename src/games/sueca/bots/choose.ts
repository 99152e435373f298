import { isOneOf } from '../../../core/lists.ts';
import { seededRandom, type Random } from '../../../core/random.ts';
import type { Card } from '../rules/cards.ts';
import { formatRequest } from '../formats/protocol.ts';
import { requireView, type View } from '../rules/view.ts';
import { LEVELS, type Level } from './levels.ts';
import { beginnersCard, carefulCard } from './plain.ts';
import { instinctiveCard, searchedCard } from './search.ts';

const PLAYERS: Readonly<Record<Level, (view: View, random: Random) => Card>> = {
  1: beginnersCard,
  2: carefulCard,
  3: instinctiveCard,
  4: searchedCard,
};

/** A bot's card. It depends only on the view, the level and the seed, within one `ENGINE_VERSION`. */
export function chooseCard(view: View, level: Level = 4, seed: number | bigint | string = 0): Card {
  if (!isOneOf(LEVELS, level)) throw new RangeError(`level must be 1, 2, 3 or 4, not ${String(level)}`);
  return PLAYERS[level](requireView(view), seededRandom(`${seed} ${formatRequest(view)}`));
}
