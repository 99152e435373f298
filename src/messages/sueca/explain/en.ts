import type { Suit } from '../../../games/cards/suits.ts';
import type { Deed, Effect, Fault, Loss, Often, Sequel } from '../../../games/sueca/coach/explanation.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { pointsOf, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { suitName } from '../../common/card-names.ts';
import { counted } from '../../common/catalog.ts';
import { sign, type Phrases, type SaidFact, type Setting } from './phrases.ts';

const the = (card: Card): string => `the ${sign(card)}`;
const points = (count: number): string => counted(count, 'point');
const many = (suit: Suit, { trump }: Setting): string => (suit === trump ? 'trumps' : suitName(suit, 'en'));
const one = (suit: Suit, setting: Setting): string => many(suit, setting).slice(0, -1);

/** With its leading space, since a certainty needs no words. */
function times(often: Often): string {
  if (often === 'always') return '';
  return often === 1 ? ' once in 10' : ` ${often} times in 10`;
}

function about(count: number, isExact = false): string {
  return `${isExact ? '' : 'about '}${points(count)}`;
}

function fact(said: SaidFact, setting: Setting): string {
  const { name, trick, winning } = setting;
  switch (said.fact) {
    case 'void':
      return trickNumberOf(said.index) === trick
        ? `${name(said.seat)} has no ${many(said.suit, setting)}, as this trick shows`
        : `${name(said.seat)} had no ${many(said.suit, setting)} in trick ${trickNumberOf(said.index)}`;
    case 'gone':
      if (said.card === winning?.card)
        return `${name(winning.seat)} is winning the trick with ${the(said.card)}`;
      return trickNumberOf(said.index) === trick
        ? `${the(said.card)} is on the table`
        : `${the(said.card)} went in trick ${trickNumberOf(said.index)}`;
    case 'master':
      return setting.isTop(said.card)
        ? `${the(said.card)} is the top ${one(suitOf(said.card), setting)}`
        : `nobody else has a ${one(suitOf(said.card), setting)} above ${the(said.card)}`;
    case 'trumps':
    case 'suit': {
      const suit = said.fact === 'suit' ? said.suit : setting.trump;
      if (said.out === 0) return `nobody else has any ${many(suit, setting)}`;
      if (said.out === 1) return `only one ${one(suit, setting)} is still out`;
      return `there are ${said.fact === 'suit' ? 'only' : 'still'} ${said.out} ${many(suit, setting)} out`;
    }
    case 'shown':
      return `${name(setting.dealer)} still holds ${the(said.card)}, the shown trump`;
    case 'likely':
      return said.chance >= 0.95
        ? `everything points to ${name(said.seat)} holding ${the(said.card)}`
        : `${name(said.seat)} probably holds ${the(said.card)} (${Math.round(10 * said.chance)} chances in 10)`;
  }
}

const DEEDS: Readonly<Record<Deed, (card: string) => string>> = {
  cash: (card) => `cash ${card} now`,
  draw: (card) => `draw trumps with ${card}`,
  'drive-out': (card) => `set up the suit by leading ${card}`,
  lead: (card) => `lead ${card}`,
  trump: (card) => `trump with ${card}`,
  overtrump: (card) => `overtrump with ${card}`,
  'go-up': (card) => `go up with ${card}`,
  'win-cheaply': (card) => `win cheaply with ${card}`,
  load: (card) => `load the trick with ${card}`,
  duck: (card) => `play low with ${card}`,
  discard: (card) => `discard ${card}`,
  play: (card) => `play ${card}`,
};

function effect(said: Effect, { name, partner, better, isLast }: Setting): string {
  const own = pointsOf(better);
  switch (said.kind) {
    case 'takes':
      return `it takes the trick${times(said.often)}${said.points > own + 1 ? `, with ${about(said.points, isLast)}` : ''}`;
    case 'banks':
      return `its ${points(own)} ${said.often === 'always' ? 'are safe' : `come home${times(said.often)}`}`;
    case 'partner-takes':
      return `${name(partner)} takes the trick${times(said.often)}`;
    case 'partner-trumps':
      return `${name(partner)} wins the trick with a trump${times(said.often)}`;
    case 'draws-two':
      return `it takes a trump from each opponent${times(said.often)}`;
    case 'forces':
      return `it costs ${name(said.seat)} a trump${times(said.often)}`;
    case 'brings-out':
      return `it drives out ${the(said.card)}${times(said.often)}`;
    case 'costs-little':
      return own === 0 ? 'it gives no points away' : `it gives away ${points(own)} at most`;
  }
}

function lost(loss: Loss): string {
  if (loss.how === 'falls') return `falls to ${the(loss.to)}`;
  return loss.how === 'trumped' ? 'is trumped' : 'ends up with the opponents';
}

function fault(said: Fault, { name, partner, better, worse, isLast }: Setting): string {
  const card = the(worse);
  switch (said.kind) {
    case 'trumped':
      return `${card} is trumped${times(said.often)}`;
    case 'beaten':
      return `${card} ${said.by === undefined ? 'is beaten' : `falls to ${the(said.by)}`}${times(said.often)}`;
    case 'gives':
      return `${card} hands the opponents ${points(pointsOf(worse))}${said.often === 'always' ? '' : ','}${times(said.often)}`;
    case 'concedes':
      return `${card} lets the opponents take the trick${times(said.often)}${said.points > 1 ? `, with ${about(said.points, isLast)}` : ''}`;
    case 'needless':
      return `${card} is spent on a trick that the pair wins without it${times(said.often)}`;
    case 'wins-little':
      return said.points === 0
        ? `${card} is spent on a trick with ${isLast ? 'nothing' : 'next to nothing'} else in it`
        : `${card} is spent to catch only ${about(said.points, isLast)}`;
    case 'wasted':
      return `${card} is wasted on a trick that it cannot win`;
    case 'draws-partner':
      return `${card} pulls a trump from ${name(partner)}${times(said.often)}`;
    case 'loses':
      return said.card === better
        ? `after ${card}, ${the(better)} stays in hand and later ${lost(said)}${times(said.often)}`
        : `after ${card}, ${the(said.card)} ${lost(said)}${times(said.often)}, against ${said.instead} after ${the(better)}`;
  }
}

function sequel(said: Sequel, setting: Setting): string {
  const { name, worse, seat } = setting;
  switch (said.kind) {
    case 'kept-wins':
      return `kept back, ${the(worse)} wins a later trick${times(said.often)}, worth ${about(said.points)}`;
    case 'kept-scores':
      return `kept back, ${the(worse)} comes home later${times(said.often)}`;
    case 'promotes':
      return `${the(said.card)} then wins a trick${times(said.often)}, instead of ${said.instead}`;
    case 'catches':
      return `${the(said.card)} then catches ${the(said.prey)} in a later trick${times(said.often)}`;
    case 'trumps-later':
      return `${said.seat === seat ? 'this hand' : name(said.seat)} then gets to trump ${many(said.suit, setting)}${times(said.often)}, instead of ${said.instead}`;
    case 'led-into':
      return `${name(said.seat)} takes this trick and leads ${many(suitOf(said.card), setting)}${times(said.often)}, and ${the(said.card)} wins ${about(said.points)}`;
  }
}

/** By the points that reach the line. */
const PRIZES: Readonly<Record<number, string>> = {
  1: 'a bandeira for the opponents',
  30: 'a double game for the opponents',
  91: 'a double game',
  120: 'a bandeira',
};

export const en: Phrases = {
  roles: ['the next opponent', 'the partner', 'the previous opponent'],
  out: (cards) => `${cards.map(the).join(' and ')} ${cards.length === 1 ? 'is' : 'are'} still out`,
  fact,
  advice: (mood, deed, { better }) =>
    `${{ mistake: 'better to ', hint: '', praise: 'it was right to ' }[mood]}${DEEDS[deed](the(better))}`,
  effect,
  fault,
  contrast: 'by contrast,',
  sequel,
  doubt: (doubt, { worse }) =>
    doubt === 'close'
      ? `${the(worse)} is about as good`
      : `no single reason stands out against ${the(worse)}: the difference is spread over the rest of the deal`,
  stake({ points: line, often, instead, decidesMatch }, needed, { better }) {
    const goal =
      needed === undefined
        ? `of reaching ${points(line)}`
        : `of the ${points(needed)} still needed for ${line}`;
    const prize = decidesMatch ? 'the match' : (PRIZES[line] ?? 'a game');
    return `${prize} is at stake: ${the(better)} raises the chance ${goal} from ${instead} to ${often} in 10`;
  },
};
