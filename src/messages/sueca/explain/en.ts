import type { Suit } from '../../../games/cards/suits.ts';
import type { Deed, Effect, Fault, Loss, Sequel } from '../../../games/sueca/coach/explanation.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { pointsOf, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { about, compared, many, one, points, soOften, the } from './en-words.ts';
import {
  isPlaced,
  percent,
  sign,
  type Clause,
  type Phrases,
  type SaidFact,
  type Setting,
} from './phrases.ts';

function leftOf(suit: Suit, out: number, setting: Setting): Clause {
  if (out === 0) return ['nobody else', `has any ${many(suit, setting)}`];
  if (out === 1) return ['the other three', `have only one ${one(suit, setting)}`];
  return [
    'the other three',
    `${suit === setting.trump ? 'still have' : 'have only'} ${out} ${many(suit, setting)}`,
  ];
}

function fact(said: SaidFact, setting: Setting): Clause {
  const { name, trick, winning } = setting;
  switch (said.fact) {
    case 'void': {
      const [suit, when] = [many(said.suit, setting), trickNumberOf(said.index)];
      return [
        name(said.seat),
        when === trick ? `has just shown out of ${suit}` : `had no ${suit} in trick ${when}`,
      ];
    }
    case 'gone': {
      if (said.card === winning?.card) return [name(winning.seat), `is winning with ${the(said.card)}`];
      const when = trickNumberOf(said.index);
      return [the(said.card), when === trick ? 'is on the table' : `went in trick ${when}`];
    }
    case 'master':
      return setting.isTop(said.card)
        ? [the(said.card), `is now the top ${one(suitOf(said.card), setting)}`]
        : [the(said.card), `beats every ${one(suitOf(said.card), setting)} still out`];
    case 'trumps':
      return leftOf(setting.trump, said.out, setting);
    case 'suit':
      return leftOf(said.suit, said.out, setting);
    case 'shown':
      return [name(setting.dealer), `still holds the shown ${sign(said.card)}`];
    case 'likely': {
      const holds = said.chance < 0.9 ? 'probably holds' : 'almost surely holds';
      return [name(said.seat), `${said.chance === 1 ? 'must hold' : holds} ${the(said.card)}`];
    }
  }
}

const DEEDS: Readonly<Record<Deed, (card: string) => string>> = {
  cash: (card) => `cash the ${card} now`,
  draw: (card) => `draw trumps with the ${card}`,
  lead: (card) => `lead the ${card}`,
  'lead-singleton': (card) => `lead the singleton ${card}`,
  trump: (card) => `trump with the ${card}`,
  overtrump: (card) => `overtrump with the ${card}`,
  'go-up': (card) => `go up with the ${card}`,
  'win-cheaply': (card) => `win cheaply with the ${card}`,
  load: (card) => `load the trick with the ${card}`,
  duck: (card) => `play low with the ${card}`,
  discard: (card) => `discard the ${card}`,
  'discard-singleton': (card) => `discard the singleton ${card}`,
  play: (card) => `play the ${card}`,
};

/** Where the trick holds more than the card's own points. */
function aTrick(total: number, card: Card, { isLast }: Setting): string {
  return total > pointsOf(card) + 1 ? `a trick of ${about(total, isLast)}` : 'the trick';
}

function effect(said: Effect, setting: Setting): Clause {
  const { name, partner, better } = setting;
  const [card, own] = [the(better), pointsOf(better)];
  switch (said.kind) {
    case 'takes':
    case 'pair-takes':
      return [
        said.kind === 'takes' ? card : 'the pair',
        soOften(`takes ${aTrick(said.points, better, setting)}`, said.often),
      ];
    case 'banks':
      return [
        card,
        said.often === 'always'
          ? `makes sure of its ${points(own)}`
          : soOften(`gets its ${points(own)} home`, said.often),
      ];
    case 'partner-takes':
      return [name(partner), soOften('takes the trick', said.often)];
    case 'partner-trumps':
      return [name(partner), soOften('wins it with a trump', said.often)];
    case 'draws-two':
      return [card, soOften('takes a trump from each opponent', said.often)];
    case 'draws-last':
      return [card, soOften('strips the opponents of trumps', said.often)];
    case 'forces':
      return [name(said.seat), soOften('spends a trump to win the trick', said.often)];
    case 'brings-out':
      return [the(said.card), `${soOften('is driven out', said.often)}, which sets up ${the(said.heir)}`];
    case 'costs-little':
      return [card, own === 0 ? 'risks no points' : `risks only ${points(own)}`];
  }
}

function lost(loss: Loss): string {
  if (loss.how === 'falls') return `caught by ${the(loss.to)}`;
  return { trumped: 'trumped', 'trumped-or-discarded': 'trumped or discarded', taken: 'lost' }[loss.how];
}

function toWhat(loss: Loss): string {
  if (loss.how === 'falls') return ` to ${the(loss.to)}`;
  return loss.how === 'trumped' ? ' to a trump' : '';
}

function spending(said: Extract<Fault, { kind: 'wins-little' }>, { isLast }: Setting): string {
  if (said.points > 0) return `is spent to catch only ${about(said.points, isLast)}`;
  return `is spent on a trick with ${isLast ? '' : 'next to '}nothing else in it`;
}

function fault(said: Fault, setting: Setting): Clause {
  const { name, partner, better, worse, trump } = setting;
  const [card, over] = [the(worse), suitOf(worse) === trump ? 'over' : ''];
  switch (said.kind) {
    case 'trumped':
      return said.by === undefined
        ? [card, soOften(`is ${over}trumped`, said.often)]
        : [name(said.by), soOften(`${over}trumps ${card}`, said.often)];
    case 'beaten':
      return said.by === undefined
        ? [card, soOften('goes to the opponents', said.often)]
        : [the(said.by), soOften(`catches ${card}`, said.often)];
    case 'gives':
      return [card, soOften(`hands the opponents ${points(pointsOf(worse))}`, said.often)];
    case 'concedes':
      return [card, soOften(`leaves the opponents ${aTrick(said.points, worse, setting)}`, said.often)];
    case 'needless': {
      const wins = soOften(`wins ${setting.isBehind ? 'more cheaply' : 'without it'}`, said.often);
      return [card, `is spent on a trick that the pair ${wins}`];
    }
    case 'wins-little':
      return [card, spending(said, setting)];
    case 'wasted':
      return [card, 'is thrown on a trick that it cannot win'];
    case 'spends-trump':
      return [
        card,
        said.left === 0
          ? 'uses up the last trump in hand'
          : `leaves only ${said.left === 1 ? 'one trump' : `${said.left} trumps`} in hand`,
      ];
    case 'no-ruff':
      return [card, `seldom lets ${name(partner)} win with a trump`];
    case 'draws-partner':
      return [card, soOften(`pulls a trump from ${name(partner)}`, said.often)];
    case 'strands':
      return [
        `with ${card}, ${the(better)}`,
        `stays in hand and ${soOften(`ends up ${lost(said.loss)}`, said.often)}`,
      ];
    case 'bares':
      return [
        `without ${card}, ${the(said.card)}`,
        `is bare and ${compared(`is ${lost(said.loss)}`, said, better)}`,
      ];
    case 'loses':
      return [`with ${card}, ${the(said.card)}`, compared(`ends up ${lost(said.loss)}`, said, better)];
    case 'partner-loses':
      return [
        `with ${card}, ${name(partner)}`,
        compared(`loses ${the(said.card)}${toWhat(said.loss)}`, said, better),
      ];
    case 'frees':
      return [
        `once ${card} is gone, the opponents`,
        compared(`score their ${sign(said.card)}`, said, better),
      ];
    case 'lets-home':
      return [`with ${card}, the opponents`, compared(`score their ${sign(said.card)}`, said, better)];
    case 'leaves-trumps':
      return [
        `with ${card}, the opponents`,
        `take ${about(said.points)} by trumping, against ${said.instead} with ${the(better)}`,
      ];
  }
}

function sequel(said: Sequel, setting: Setting): Clause {
  const { name, partner, better, worse } = setting;
  const kept = `kept back, ${the(worse)}`;
  switch (said.kind) {
    case 'partner-loads':
      return [
        name(partner),
        soOften(`loads the trick with ${isPlaced(said) ? 'it' : the(said.card)}`, said.often),
      ];
    case 'kept-wins':
      return [kept, soOften(`wins a later trick of ${about(said.points)}`, said.often)];
    case 'kept-catches':
      return [kept, soOften(`catches ${the(said.prey)} later`, said.often)];
    case 'kept-scores':
      return [kept, soOften('gets home', said.often)];
    case 'lost-anyway':
      return [`even kept back, ${the(better)}`, soOften('ends up lost', said.often)];
    case 'promotes':
      return [the(said.card), compared('then wins a trick', said, worse)];
    case 'catches':
      return [the(said.card), soOften(`then catches the opponents’ ${sign(said.prey)}`, said.often)];
    case 'trumps-prey':
      return [name(said.seat), soOften(`will then trump the opponents’ ${sign(said.prey)}`, said.often)];
    case 'trumps-later':
      return [name(said.seat), compared(`will later trump ${many(said.suit, setting)}`, said, worse)];
    case 'runs':
      return [
        `the other ${many(said.suit, setting)} in hand`,
        `then take ${about(said.points)}, against ${said.instead} with ${the(worse)}`,
      ];
    case 'led-into':
      return [
        name(said.seat),
        soOften(
          `wins and leads ${many(suitOf(said.card), setting)} for ${the(said.card)} to take ${about(said.points)}`,
          said.often,
        ),
      ];
  }
}

/** By the points that reach the line. */
const PRIZES: Readonly<Record<number, string>> = {
  1: 'the opponents threaten a bandeira',
  30: 'the opponents threaten a double game',
  91: 'the double game is at stake',
  120: 'a bandeira is at stake',
};
const GOALS: Readonly<Record<number, string>> = { 1: 'escaping the bandeira', 120: 'making the bandeira' };

export const en: Phrases = {
  roles: ['you', 'the next opponent', 'the partner', 'the previous opponent'],
  and: 'and',
  but: 'but',
  the,
  it: 'it ',
  out: (cards) => [cards.map(the).join(' and '), `${cards.length === 1 ? 'is' : 'are'} still out`],
  mayHold: (card, { name, partner }) => [name(partner), `may hold ${the(card)}`],
  fact,
  advice: (mood, deed, { better }) =>
    `${{ mistake: 'better to ', hint: '', praise: 'it was right to ', fair: 'it was reasonable to ' }[mood]}${DEEDS[deed](sign(better))}`,
  effect,
  fault,
  whyNot: (card) => `Why not ${the(card)}?`,
  sequel,
  doubt: (doubt, { worse }) =>
    ({
      close: `${the(worse)} is about as good`,
      partial: 'that is only part of it: no single reason stands out',
      spread: `no single reason stands out against ${the(worse)}: it loses a little here and there`,
    })[doubt],
  stake({ points: line, played, better: chance, decidesMatch }, needed, { better }) {
    const prize = decidesMatch ? 'the match is at stake' : (PRIZES[line] ?? 'a game is at stake');
    const rise = `from ${percent(played, 'almost')} to ${percent(chance, 'almost')}`;
    return needed === undefined
      ? `${prize}: ${the(better)} raises the chance of ${GOALS[line] ?? `reaching ${line}`} ${rise}`
      : `${prize}: the pair is ${points(needed)} short of ${line}, and ${the(better)} raises its chance ${rise}`;
  },
};
