import type { Language } from '../../core/language.ts';
import type { Suit } from '../../games/cards/suits.ts';

const PT = {
  of: 'de',
  suits: { S: 'espadas', H: 'copas', D: 'ouros', C: 'paus' },
  ranks: { A: 'Ás', K: 'Rei', Q: 'Dama', J: 'Valete' },
};
const EN: typeof PT = {
  of: 'of',
  suits: { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' },
  ranks: { A: 'Ace', K: 'King', Q: 'Queen', J: 'Jack' },
};

export function suitName(suit: Suit, language: Language): string {
  return (language === 'en' ? EN : PT).suits[suit];
}

export function rankName(rank: string, language: Language): string {
  const ranks: Readonly<Record<string, string>> = (language === 'en' ? EN : PT).ranks;
  return ranks[rank] ?? rank;
}

/** As it is spoken: "Ás de espadas". */
export function cardName(rank: string, suit: Suit, language: Language): string {
  return `${rankName(rank, language)} ${(language === 'en' ? EN : PT).of} ${suitName(suit, language)}`;
}
