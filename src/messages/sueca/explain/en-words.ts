// The words that the English phrases are made of.
import type { Suit } from '../../../games/cards/suits.ts';
import type { Odds, Often } from '../../../games/sueca/coach/explanation.ts';
import type { Card } from '../../../games/sueca/rules/cards.ts';
import { suitName } from '../../common/card-names.ts';
import { counted } from '../../common/catalog.ts';
import { followedBy, sign, type Setting } from './phrases.ts';

export const the = (card: Card): string => `the ${sign(card)}`;
export const points = (count: number): string => counted(count, 'point');
export const many = (suit: Suit, { trump }: Setting): string =>
  suit === trump ? 'trumps' : suitName(suit, 'en');
export const one = (suit: Suit, setting: Setting): string => many(suit, setting).slice(0, -1);
export const about = (count: number, isExact = false): string => `${isExact ? '' : 'about '}${points(count)}`;

const TIMES: Readonly<Partial<Record<Often, string>>> = {
  always: '',
  0: 'almost never',
  1: 'once in 10',
  10: 'nearly always',
};
const times = (often: Often): string => TIMES[often] ?? `${often} times in 10`;

/** A certainty needs no words. */
export function soOften(phrase: string, often: Often): string {
  return often === 10
    ? phrase.replace(/^(is |will |then )?/, `$1${times(10)} `)
    : followedBy(phrase, times(often));
}

export function compared(phrase: string, { often, instead }: Odds, other: Card): string {
  const second =
    instead === 0 ? `which ${times(0)} happens` : `against ${often === 10 ? times(instead) : instead}`;
  return `${soOften(phrase, often)}, ${second} with ${the(other)}`;
}
