// Stories of later tricks: a card kept, promoted or led into, a suit trumped, a counting card saved.
import { sum } from '../../../../core/lists.ts';
import { SUITS, type Suit } from '../../../cards/suits.ts';
import { inSuit, pointsOf, suitOf, type Card } from '../../rules/cards.ts';
import type { Seat } from '../../rules/seats.ts';
import { playsIn } from '../../rules/trick.ts';
import type { Fact, Fault } from '../explanation.ts';
import { isRuff, takesLead } from '../outlook.ts';
import type { Theme } from '../themes.ts';
import { oftenTaken } from './advice.ts';
import { asMaster, mayTrump, opponentsOf, standingOf, trumpsOut, whereIs } from './facts.ts';
import { CLEAR_GAP, keyCardOf, lossOf, type Story, type Teller } from './story.ts';
import {
  chance,
  commonest,
  gainOn,
  greatest,
  mean,
  timesIn10,
  type Future,
  type Line,
  type Study,
  type Test,
} from './study.ts';

/** A trick with no more than this in the other three cards is not worth a good card. */
const SMALL_TRICK = 5;

function winsWith(card: Card): Test {
  return (future) => future.trickOf(card).top === card;
}

/** The points that a card takes from the other three hands. */
function haulOf(line: Line, card: Card): number {
  return mean(line, (future) => (winsWith(card)(future) ? future.trickOf(card).points - pointsOf(card) : 0));
}

function strengthOf(study: Study, card: Card): Fact[] {
  return [...asMaster(study, card), ...(suitOf(card) === study.outlook.trump ? trumpsOut(study) : [])];
}

/** How a card that could win later is spent now. */
function spending(study: Study): { fault: Fault; theme: Theme } | undefined {
  const { good, bad, outlook } = study;
  const isTrump = suitOf(bad.card) === outlook.trump;
  if (!takesLead(outlook, bad.card))
    return { fault: { kind: 'wasted' }, theme: isTrump ? 'counting-trumps' : 'establishing' };
  const theme = isRuff(outlook, bad.card) && !isRuff(outlook, good.card) ? 'trump-or-discard' : undefined;
  if (chance(bad, winsWith(bad.card)) < 0.5) return undefined;
  if (outlook.trick.cards.length > 0 && chance(good, ({ now }) => now.isOurs) >= 0.65)
    return {
      fault: { kind: 'needless', often: oftenTaken(study, good, true) },
      theme: theme ?? 'winning-cheaply',
    };
  const points = Math.round(mean(bad, ({ now }) => now.points - pointsOf(bad.card), winsWith(bad.card)));
  if (points > SMALL_TRICK) return undefined;
  return {
    fault: { kind: 'wins-little', points },
    theme: theme ?? (isTrump ? 'counting-trumps' : 'holding-up'),
  };
}

/** An opponent's ace or seven that a card of this hand takes more often after the better card. */
function preyOf(study: Study, card: Card): Story | undefined {
  const catches = (prey: Card): Test => {
    return (future) =>
      future.trickOf(prey).top === card &&
      !future.hands[study.partner].includes(prey) &&
      future.now.top !== card;
  };
  const big = study.outlook.unseen.filter((unseen) => pointsOf(unseen) >= 10);
  const prey = greatest(big, (each) => chance(study.good, catches(each)));
  if (prey === undefined) return undefined;
  const [often, worth] = [timesIn10(study.good, catches(prey)), gainOn(study, () => [prey])];
  if (often < 3 || worth < 1) return undefined;
  return {
    worth,
    facts: whereIs(study, prey, opponentsOf(study)),
    sequel: { kind: 'catches', card, prey, often },
    isShownBy: catches(prey),
  };
}

/** The worse card, if kept, wins a better trick. */
export const keptCard: Teller = (study) => {
  const { good, bad } = study;
  const [wins, spent] = [winsWith(bad.card), spending(study)];
  const often = timesIn10(good, wins);
  if (often < 4 || spent === undefined) return undefined;
  const points = Math.round(mean(good, (future) => future.trickOf(bad.card).points, wins));
  const forgone = spent.fault.kind === 'wins-little' ? haulOf(bad, bad.card) : 0;
  const instead = mean(bad, (future) =>
    winsWith(good.card)(future) ? future.trickOf(good.card).points - pointsOf(good.card) : 0,
  );
  const story: Story = {
    ...spent,
    worth: 0.8 * (haulOf(good, bad.card) - forgone - instead),
    facts: strengthOf(study, bad.card),
    sequel: { kind: 'kept-wins', often, points },
    isShownBy: wins,
  };
  const prey = preyOf(study, bad.card);
  return prey ? { ...story, ...prey, worth: Math.max(story.worth, 1.1 * prey.worth) } : story;
};

/** Some other counting card changes hands. */
export const savedCard: Teller = (study) => {
  const key = keyCardOf(study);
  const story = key && lossOf(study, key);
  if (key === undefined || story === undefined) return undefined;
  const hunter = commonest(study.good, (future) => future.trickOf(key).top);
  const prey = hunter !== undefined && study.view.hand.includes(hunter) ? preyOf(study, hunter) : undefined;
  const isCaught = prey?.sequel?.kind === 'catches' && prey.sequel.prey === key;
  return isCaught ? { ...story, sequel: prey.sequel } : story;
};

/** Another card of the hand becomes a winner. */
export const promotedCard: Teller = (study) => {
  const { good, bad, view } = study;
  const others = view.hand.filter((card) => card !== good.card && card !== bad.card);
  const worthOf = (card: Card): number => haulOf(good, card) - haulOf(bad, card);
  const card = greatest(others, worthOf);
  if (card === undefined) return undefined;
  const [often, instead] = [timesIn10(good, winsWith(card)), timesIn10(bad, winsWith(card))];
  if (often < Math.max(4, instead + CLEAR_GAP)) return undefined;
  const isTrump = suitOf(card) === study.outlook.trump;
  return {
    worth: 0.6 * worthOf(card),
    facts: [...standingOf(study, card), ...(isTrump ? trumpsOut(study) : [])],
    theme: isTrump ? 'counting-trumps' : 'establishing',
    sequel: { kind: 'promotes', card, often, instead },
    isShownBy: (better, worse) => winsWith(card)(better) && !winsWith(card)(worse),
  };
};

function trumping(study: Study, seat: Seat, suit: Suit): Story | undefined {
  const { good, bad, outlook, partner } = study;
  const haul = ({ later }: Future): number[] =>
    later.flatMap(({ winner, led, isTrumped, points }) =>
      winner === seat && led === suit && isTrumped ? [points] : [],
    );
  const trumps: Test = (future) => haul(future).length > 0;
  const [often, instead] = [timesIn10(good, trumps), timesIn10(bad, trumps)];
  if (often < Math.max(3, instead + CLEAR_GAP)) return undefined;
  const big = inSuit(outlook.unseen, suit).filter((card) => pointsOf(card) >= 10);
  const drains: Test = ({ now }) =>
    playsIn([now]).some((play) => play.seat === partner && suitOf(play.card) === outlook.trump);
  const isPartners = seat === partner;
  return {
    worth: 0.5 * (mean(good, (future) => sum(haul(future))) - mean(bad, (future) => sum(haul(future)))),
    facts: isPartners ? mayTrump(study, [partner], suit) : big.map((card) => ({ fact: 'out', card })),
    theme: isPartners ? 'drawing-trumps' : suitOf(good.card) === suit ? 'singleton' : 'trump-or-discard',
    fault: isPartners ? { kind: 'draws-partner', often: timesIn10(bad, drains) } : undefined,
    sequel: { kind: 'trumps-later', seat, suit, often, instead },
    isShownBy: (better, worse) => trumps(better) && !trumps(worse),
  };
}

/** The better card empties a suit, or spares the trumps, so that the pair can trump later. */
export const laterTrump: Teller = (study) => {
  const { good, bad, outlook, partner, view } = study;
  const { trump, trick, hand } = outlook;
  const sparesTrump = suitOf(bad.card) === trump && suitOf(good.card) !== trump;
  const empties = (suit: Suit): boolean =>
    suit === suitOf(good.card) && suit !== suitOf(bad.card) && inSuit(hand, suit).length <= 2;
  const stories = SUITS.filter((suit) => suit !== trump).flatMap((suit) => [
    ...(empties(suit) ? [trumping(study, view.seat, suit)] : []),
    ...(sparesTrump && trick.cards.length === 0 ? [trumping(study, partner, suit)] : []),
  ]);
  return greatest(stories, (story) => story?.worth ?? -Infinity);
};

/** The better card gives the lead away, and the opponent who takes it leads to a winner of this hand. */
export const ledInto: Teller = (study) => {
  const { good, view } = study;
  const seat = commonest(good, ({ now }) => now.winner);
  const card = commonest(good, ({ later: [next] }) =>
    next?.winner === view.seat && !next.isTrumped ? next.top : undefined,
  );
  if (view.hand.length > 4 || seat === undefined || card === undefined || !opponentsOf(study).includes(seat))
    return undefined;
  const happens: Test = ({ now, later: [next] }) =>
    now.winner === seat && next?.top === card && !next.isTrumped;
  const often = timesIn10(good, happens);
  if (often < 5) return undefined;
  const points = Math.round(mean(good, (future) => future.trickOf(card).points, happens));
  return {
    worth: 1.1 * gainOn(study, (better) => (happens(better) ? better.trickOf(card).cards : [])),
    facts: standingOf(study, card),
    sequel: { kind: 'led-into', seat, card, often, points },
    isShownBy: happens,
  };
};
