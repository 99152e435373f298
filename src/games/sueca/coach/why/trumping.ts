// Stories of later trumping: a suit emptied, the partner's trumps spared, the opponents' drawn.
import { SUITS, type Suit } from '../../../cards/suits.ts';
import { inSuit, pointsOf, suitOf } from '../../rules/cards.ts';
import type { Seat } from '../../rules/seats.ts';
import { playsIn } from '../../rules/trick.ts';
import type { Fact } from '../explanation.ts';
import { mayRuff } from '../outlook.ts';
import { forces, shedding } from './advice.ts';
import { mayTrump, stillOut, trumpsOut, voidOf } from './facts.ts';
import type { Story, Teller } from './story.ts';
import {
  extra,
  gainOn,
  greatest,
  mean,
  oddsOf,
  pointsOfTricks,
  timesIn10,
  type Future,
  type Study,
  type Taken,
  type Test,
} from './study.ts';

function trumpingLater(study: Study, seat: Seat, suit: Suit, because: Fact[]): Story | undefined {
  const isRuff = ({ winner, led, isTrumped }: Taken): boolean => winner === seat && led === suit && isTrumped;
  const trumps: Test = ({ later }) => later.some(isRuff);
  const odds = oddsOf(study.good, study.bad, trumps);
  if (odds === undefined || odds.often < 3) return undefined;
  return {
    worth: 0.5 * extra(study, ({ later }) => pointsOfTricks(later, isRuff)),
    sequel: { kind: 'trumps-later', seat, suit, ...odds, because },
    isShownBy: (better, worse) => trumps(better) && !trumps(worse),
  };
}

/** The better card empties a suit, or nearly, so that this hand can trump it. */
export const emptiedSuit: Teller = (study) => {
  const { good, bad, outlook, view } = study;
  const suit = suitOf(good.card);
  if (suit === outlook.trump || suit === suitOf(bad.card) || inSuit(view.hand, suit).length > 2)
    return undefined;
  const big = inSuit(outlook.unseen, suit).filter((card) => pointsOf(card) >= 10);
  const prey = greatest(big, (card) => gainOn(study, () => [card]));
  const because = prey === undefined ? [] : stillOut(study, prey);
  const story = trumpingLater(study, view.seat, suit, because);
  return story && { ...story, theme: 'singleton', deed: shedding(study) };
};

/** A lead of trumps takes away those with which the partner would have trumped. */
export const sparedPartner: Teller = (study) => {
  const { good, bad, outlook, partner } = study;
  const { trump, trick } = outlook;
  if (trick.cards.length > 0 || suitOf(bad.card) !== trump || suitOf(good.card) === trump) return undefined;
  const often = timesIn10(bad, ({ now }) =>
    playsIn([now]).some(({ seat, card }) => seat === partner && suitOf(card) === trump),
  );
  const stories = SUITS.flatMap(
    (suit) => trumpingLater(study, partner, suit, mayTrump(study, [partner], suit)) ?? [],
  );
  const story = often >= 4 ? greatest(stories, ({ worth }) => worth) : undefined;
  return story && { ...story, theme: 'drawing-trumps', fault: { kind: 'draws-partner', often, because: [] } };
};

/** A lead of trumps, or one that forces a trump, takes away those with which the opponents would have trumped. */
export const drawnTrumps: Teller = (study) => {
  const { good, bad, outlook, opponents } = study;
  const { trump, trick } = outlook;
  const isDrawn = suitOf(good.card) === trump;
  if (trick.cards.length > 0 || suitOf(bad.card) === trump || !(isDrawn || forces(study))) return undefined;
  const ruffed = ({ now, later }: Future): number =>
    pointsOfTricks([now, ...later], ({ isOurs, isTrumped }) => isTrumped && !isOurs);
  const [points, instead] = [Math.round(mean(bad, ruffed)), Math.round(mean(good, ruffed))];
  if (points - instead < 3) return undefined;
  const threats = opponents.flatMap((seat) =>
    SUITS.filter((suit) => mayRuff(outlook, seat, suit)).map((suit) => ({
      facts: voidOf(study, seat, suit),
      cost: -extra(study, ({ now, later }) =>
        pointsOfTricks(
          [now, ...later],
          ({ winner, led, isTrumped }) => winner === seat && led === suit && isTrumped,
        ),
      ),
    })),
  );
  const threat = greatest(threats, ({ cost }) => cost);
  const known = threat !== undefined && threat.cost >= (points - instead) / 3 ? threat.facts : [];
  return {
    worth: 0.5 * (points - instead),
    theme: isDrawn ? 'drawing-trumps' : 'counting-trumps',
    fault: { kind: 'leaves-trumps', points, instead, because: known.length > 0 ? known : trumpsOut(study) },
    isShownBy: (better, worse) => ruffed(worse) > ruffed(better),
  };
};
