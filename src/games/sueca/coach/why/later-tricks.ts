// Stories of later tricks: a winner kept, promoted or led into, and a suit that runs.
import { SUITS } from '../../../cards/suits.ts';
import { inSuit, pointsOf, suitOf, type Card } from '../../rules/cards.ts';
import type { Fault, Sequel } from '../explanation.ts';
import { higherUnseen, isPartnerWinning, isRuff, takesLead } from '../outlook.ts';
import type { Theme } from '../themes.ts';
import { oftenTaken } from './advice.ts';
import { asMaster, cannotTrump, onTable, standingOf, stillOut, trumpsOut } from './facts.ts';
import type { Teller } from './story.ts';
import {
  chance,
  commonest,
  extra,
  gainOn,
  greatest,
  mean,
  oddsOf,
  pointsOfTricks,
  timesIn10,
  type Future,
  type Study,
  type Test,
} from './study.ts';
import { emptiedSuit } from './trumping.ts';

/** A trick with no more than this in the other three cards is not worth a good card. */
const SMALL_TRICK = 6;

function winsWith(card: Card): Test {
  return (future) => future.trickOf(card).top === card;
}

/** The points that a card takes from the other three hands. */
function haulOf(card: Card): (future: Future) => number {
  return (future) => (winsWith(card)(future) ? future.trickOf(card).points - pointsOf(card) : 0);
}

/** What the worse card does later, if it is kept back. */
function promise(study: Study): { sequel: Sequel; isShownBy: Test } {
  const { good, bad, outlook, opponents } = study;
  const catches =
    (prey: Card): Test =>
    (future) =>
      future.trickOf(prey).top === bad.card && opponents.some((seat) => future.hands[seat].includes(prey));
  const big = outlook.unseen.filter((card) => pointsOf(card) >= 10);
  const prey = greatest(big, (card) => chance(good, catches(card)));
  const caught = prey && oddsOf(good, bad, catches(prey));
  if (prey !== undefined && caught !== undefined && caught.often >= 3) {
    const sequel = {
      kind: 'kept-catches',
      prey,
      often: caught.often,
      because: stillOut(study, prey),
    } as const;
    return { sequel, isShownBy: catches(prey) };
  }
  const wins = winsWith(bad.card);
  const points = Math.round(mean(good, (future) => future.trickOf(bad.card).points, wins));
  const hauled = big.filter(
    (card) =>
      chance(good, (future) => future.trickOf(card).top === bad.card) >=
      (suitOf(card) === suitOf(bad.card) ? 0.1 : 0.25),
  );
  const because = [...asMaster(study, bad.card), ...hauled.flatMap((card) => stillOut(study, card))].slice(
    0,
    1,
  );
  return { sequel: { kind: 'kept-wins', often: timesIn10(good, wins), points, because }, isShownBy: wins };
}

/** How a card that could win later is spent now. */
function spending(study: Study): { fault: Fault; theme: Theme } | undefined {
  const { good, bad, outlook } = study;
  const isTrump = suitOf(bad.card) === outlook.trump;
  const isWinner = chance(bad, winsWith(bad.card)) >= 0.5;
  const isBelow = !takesLead(outlook, bad.card);
  // Nobody thinks of a small card as spent, nor of any card where the trick could have been fought for.
  if (isBelow && (takesLead(outlook, good.card) || !(isTrump || pointsOf(bad.card) > 0))) return undefined;
  const ruffing = isRuff(outlook, bad.card) && !isRuff(outlook, good.card) ? 'trump-or-discard' : undefined;
  if (
    (isWinner || isBelow) &&
    outlook.trick.cards.length > 0 &&
    chance(good, ({ now }) => now.isOurs) >= 0.65
  ) {
    const isToBeat = takesLead(outlook, good.card) || outlook.trick.cards.length === 3;
    const because = isToBeat || isPartnerWinning(outlook) ? onTable(study) : [];
    const fault = { kind: 'needless', often: oftenTaken(study, good, true), because } as const;
    return { fault, theme: ruffing ?? (isBelow && !isTrump ? 'loading' : 'winning-cheaply') };
  }
  if (isBelow)
    return {
      fault: { kind: 'wasted', because: isPartnerWinning(outlook) ? [] : onTable(study) },
      theme: isTrump ? 'counting-trumps' : 'establishing',
    };
  const points = Math.round(mean(bad, haulOf(bad.card), winsWith(bad.card)));
  const theme = ruffing ?? (isTrump ? 'counting-trumps' : 'holding-up');
  const because = isTrump && outlook.trick.cards.length === 0 ? trumpsOut(study) : [];
  const isSpared = isTrump && suitOf(good.card) !== outlook.trump;
  if (isWinner && points <= SMALL_TRICK && !(isSpared && because.length > 0))
    return { fault: { kind: 'wins-little', points, because: [] }, theme };
  return isSpared
    ? {
        fault: { kind: 'spends-trump', left: inSuit(outlook.hand, outlook.trump).length - 1, because },
        theme,
      }
    : undefined;
}

/** The worse card, if kept, wins a better trick. */
export const keptCard: Teller = (study) => {
  const { good, bad } = study;
  const spent = spending(study);
  if (spent === undefined || timesIn10(good, winsWith(bad.card)) < 4) return undefined;
  const forgone = spent.fault.kind === 'needless' ? 0 : mean(bad, haulOf(bad.card));
  const instead = suitOf(good.card) === suitOf(bad.card) ? mean(bad, haulOf(good.card)) : 0;
  return {
    ...spent,
    worth: 0.8 * (mean(good, haulOf(bad.card)) - forgone - instead),
    ...promise(study),
  };
};

/** Another card of the hand becomes a winner. */
export const promotedCard: Teller = (study) => {
  const { good, bad, view, outlook } = study;
  const others = view.hand.filter((card) => card !== good.card && card !== bad.card);
  const card = greatest(others, (each) => extra(study, haulOf(each)));
  const odds = card && oddsOf(good, bad, winsWith(card));
  if (card === undefined || odds === undefined || odds.often < 4) return undefined;
  const isTrump = suitOf(card) === outlook.trump;
  // A trump that wins because a suit was emptied is told as that, which names the cause.
  if (isTrump && emptiedSuit(study) !== undefined) return undefined;
  const standing = standingOf(study, card);
  const because = standing.length === 0 && isTrump ? trumpsOut(study) : standing;
  return {
    worth: 0.6 * extra(study, haulOf(card)),
    theme: isTrump ? 'counting-trumps' : 'establishing',
    sequel: { kind: 'promotes', card, ...odds, because },
    isShownBy: (better, worse) => winsWith(card)(better) && !winsWith(card)(worse),
  };
};

/** The better card takes or keeps the lead, and a suit in which this hand has the top cards then runs. */
export const runningSuit: Teller = (study) => {
  const { good, bad, view, outlook, opponents } = study;
  if (!oddsOf(good, bad, winsWith(good.card))) return undefined;
  const stories = SUITS.flatMap((suit) => {
    const others = inSuit(view.hand, suit).filter((card) => card !== good.card && card !== bad.card);
    const lowest = others.findLast((card) => higherUnseen(outlook, card).length === 0);
    if (suit === outlook.trump || lowest === undefined || others.length < 2) return [];
    const haul = ({ later }: Future): number => pointsOfTricks(later, ({ top }) => others.includes(top));
    const [points, instead] = [Math.round(mean(good, haul)), Math.round(mean(bad, haul))];
    const because = [...asMaster(study, lowest), ...cannotTrump(study, opponents)];
    const sequel = { kind: 'runs', suit, points, instead, because } as const;
    const isShownBy = (better: Future, worse: Future): boolean => haul(better) > haul(worse);
    return points - instead < 5 ? [] : [{ worth: 0.6 * (points - instead), sequel, isShownBy }];
  });
  const story = greatest(stories, ({ worth }) => worth);
  return story && { ...story, theme: 'establishing' };
};

/** The better card gives the lead away, and the opponent who takes it leads to a winner of this hand. */
export const ledInto: Teller = (study) => {
  const { good, view, opponents } = study;
  const seat = commonest(good, ({ now }) => now.winner);
  const card = commonest(good, ({ later: [next] }) =>
    next?.winner === view.seat && !next.isTrumped ? next.top : undefined,
  );
  if (view.hand.length > 4 || seat === undefined || card === undefined || !opponents.includes(seat))
    return undefined;
  const happens: Test = ({ now, later: [next] }) =>
    now.winner === seat && next?.top === card && !next.isTrumped;
  const often = timesIn10(good, happens);
  if (often < 5) return undefined;
  const points = Math.round(mean(good, (future) => future.trickOf(card).points, happens));
  return {
    worth: 1.1 * gainOn(study, (better) => (happens(better) ? better.trickOf(card).cards : [])),
    theme: 'endings',
    sequel: { kind: 'led-into', seat, card, often, points, because: asMaster(study, card) },
    isShownBy: happens,
  };
};
