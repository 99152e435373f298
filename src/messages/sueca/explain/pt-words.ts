// The words that the Portuguese phrases are made of.
import type { Suit } from '../../../games/cards/suits.ts';
import type { Odds, Often } from '../../../games/sueca/coach/explanation.ts';
import { rankOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { suitName } from '../../common/card-names.ts';
import { counted } from '../../common/catalog.ts';
import { followedBy, sign, type Setting } from './phrases.ts';

/** Only the queen, a dama, is feminine. */
export const ending = (card: Card): string => (rankOf(card) === 'Q' ? 'a' : 'o');
export const the = (card: Card): string => `${ending(card)} ${sign(card)}`;
export const pronoun = (card: Card): string => (ending(card) === 'a' ? 'ela' : 'ele');
export const points = (count: number): string => counted(count, 'ponto');
export const about = (count: number, isExact = false): string =>
  isExact ? points(count) : `${count === 1 ? 'cerca de' : 'uns'} ${points(count)}`;
export const suitOrTrump = (suit: Suit, { trump }: Setting): string =>
  suit === trump ? 'trunfo' : suitName(suit, 'pt-PT');

const TIMES: Readonly<Partial<Record<Often, string>>> = {
  always: '',
  0: 'quase nunca',
  1: '1 vez em 10',
  10: 'quase sempre',
};
const times = (often: Often): string => TIMES[often] ?? `${often} vezes em 10`;

/** A certainty needs no words. */
export function soOften(phrase: string, often: Often): string {
  return often === 10 ? `${times(10)} ${phrase}` : followedBy(phrase, times(often));
}

export function compared(phrase: string, { often, instead }: Odds, other: Card): string {
  const second =
    instead === 0 ? `o que ${times(0)} acontece` : `contra ${often === 10 ? times(instead) : instead}`;
  return `${soOften(phrase, often)}, ${second} com ${the(other)}`;
}

/** What the two countries say differently of the play. */
export interface Usage {
  readonly pair: string;
  /** For the reader as an opponent, where the word takes the third person. */
  readonly you?: string;
  readonly nobodyElse: string;
  readonly winning: string;
  readonly surely: string;
  readonly why: string;
  readonly chance: string;
  readonly atStake: string;
  readonly discard: string;
  /** Without its last letter, which is the card's. */
  readonly discarded: string;
  /** In the third person. */
  readonly toCatch: string;
  readonly lacked: (suit: string) => string;
}

export const BRAZIL: Usage = {
  pair: 'dupla',
  you: 'você',
  nobodyElse: 'ninguém mais',
  winning: 'está ganhando',
  surely: 'com certeza',
  why: 'Por que',
  chance: 'chance',
  atStake: 'está valendo',
  discard: 'descartar',
  discarded: 'descartad',
  toCatch: 'pega',
  lacked: (suit) => `não tinha ${suit}`,
};

export const PORTUGAL: Usage = {
  pair: 'equipa',
  nobodyElse: 'mais ninguém',
  winning: 'está a ganhar',
  surely: 'de certeza',
  why: 'Porque',
  chance: 'probabilidade',
  atStake: 'está em causa',
  discard: 'baldar',
  discarded: 'baldad',
  toCatch: 'apanha',
  lacked: (suit) => `não assistiu ${suit === 'trunfo' ? 'ao' : 'a'} ${suit}`,
};
