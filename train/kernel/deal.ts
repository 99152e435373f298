import { bit, DECK, suitCards, TRUMP } from '../../src/games/sueca/engine/kernel/cards';
import { randomCard } from '../../src/games/sueca/engine/kernel/random';
import { Table } from '../../src/games/sueca/engine/kernel/table';

/** A fair deal by seat 3, whose shown card is a trump. */
export function dealRandom(table: Table): void {
  table.reset(0, randomCard(suitCards(TRUMP)));
  table.setHand(3, bit(table.shown));
  let pack = DECK ^ bit(table.shown);
  for (let dealt = 0; dealt < 39; dealt++) {
    const card = randomCard(pack);
    pack ^= bit(card);
    table.setHand(dealt & 3, table.hand(dealt & 3) | bit(card));
  }
}
