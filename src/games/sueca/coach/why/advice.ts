// What the better card does in the trick in progress.
import { inSuit, heightOf, pointsOf, suitOf } from '../../rules/cards.ts';
import { seatAfter, SEATS, type Seat } from '../../rules/seats.ts';
import { playsIn, beats, ledSuit, winningCard } from '../../rules/trick.ts';
import { choicesOf } from '../../rules/view.ts';
import type { Deed, Effect, Often } from '../explanation.ts';
import { higherUnseen, isPartnerToPlay, isPartnerWinning, isRuff, lacks, takesLead } from '../outlook.ts';
import type { Theme } from '../themes.ts';
import { mayTrump, safetyOf, stillOut, trumpsOut, whereIs } from './facts.ts';
import {
  chance,
  commonest,
  mean,
  timesIn10,
  type Future,
  type Line,
  type Study,
  type Test,
} from './study.ts';

export interface Advice {
  readonly deed: Deed;
  readonly effect: Effect | undefined;
  readonly theme: Theme;
}

/** What happens less often than this is not what a card does. */
const USUAL = 0.45;

/** Whether none of `seats` can have a card that takes the trick, once the line's card is down. */
function isSafeFrom({ outlook }: Study, { card }: Line, seats: readonly Seat[]): boolean {
  const { trick, trump, unseen } = outlook;
  const top = winningCard({ ...trick, cards: [...trick.cards, card] }, trump);
  return seats.every((seat) =>
    unseen.every((other) => !beats(other, top, trump) || lacks(outlook, seat, suitOf(other))),
  );
}

function stillToPlay({ outlook: { seat, trick } }: Study): Seat[] {
  return SEATS.slice(1, SEATS.length - trick.cards.length).map((steps) => seatAfter(seat, steps));
}

/** How often the trick goes to the pair, or to the opponents. */
export function oftenTaken(study: Study, line: Line, byUs: boolean): Often {
  const { outlook, opponents } = study;
  const isOurs = takesLead(outlook, line.card) || isPartnerWinning(outlook);
  const rivals = stillToPlay(study).filter((seat) => opponents.includes(seat) === isOurs);
  const isSettled = isOurs === byUs && isSafeFrom(study, line, rivals);
  return isSettled ? 'always' : timesIn10(line, ({ now }) => now.isOurs === byUs);
}

/** By the card itself, unless the partner often finishes the job. */
function takes(study: Study): Effect {
  const { good } = study;
  const byItself: Test = ({ now }) => now.top === good.card;
  const byPair: Test = ({ now }) => now.isOurs;
  const isShared = chance(good, byPair) - chance(good, byItself) >= 0.2;
  const points = Math.round(mean(good, ({ now }) => now.points, isShared ? byPair : byItself));
  const because = safetyOf(study, good);
  if (isShared) return { kind: 'pair-takes', often: oftenTaken(study, good, true), points, because };
  const often = isSafeFrom(study, good, stillToPlay(study)) ? 'always' : timesIn10(good, byItself);
  return { kind: 'takes', often, points, because };
}

/** The partner takes the trick with a card that is still to come. */
export function byPartner(study: Study): Effect {
  const { good, partner, outlook } = study;
  const wins: Test = ({ now }) => now.winner === partner;
  const trumps: Test = (future) => wins(future) && future.now.isTrumped;
  if (chance(good, trumps) > 0.7 * chance(good, wins)) {
    const because = mayTrump(study, [partner], ledSuit(outlook.trick) ?? suitOf(good.card));
    return { kind: 'partner-trumps', often: timesIn10(good, trumps), because };
  }
  const top = commonest(good, (future) => (wins(future) && !trumps(future) ? future.now.top : undefined));
  const isChief =
    top !== undefined &&
    2 * chance(good, (future) => wins(future) && future.now.top === top) > chance(good, wins);
  return {
    kind: 'partner-takes',
    often: timesIn10(good, wins),
    because: isChief ? whereIs(study, top, [partner]) : [],
  };
}

export function banks(study: Study): Effect {
  const { good, outlook } = study;
  const isOnTop = takesLead(outlook, good.card) || isPartnerWinning(outlook);
  const because = isOnTop ? safetyOf(study, good) : byPartner(study).because;
  return { kind: 'banks', often: oftenTaken(study, good, true), because };
}

/** An opponent has to trump to take the trick from the card. */
export function forces(study: Study): Effect | undefined {
  const { good, outlook } = study;
  const seat = commonest(good, ({ now }) => (now.isTrumped && !now.isOurs ? now.winner : undefined));
  const often = timesIn10(good, ({ now }) => now.isTrumped && now.winner === seat);
  if (seat === undefined || often < 5) return undefined;
  const because = mayTrump(study, [seat], ledSuit(outlook.trick) ?? suitOf(good.card));
  return { kind: 'forces', seat, often, because };
}

/** A higher card falls, and leaves another card of this hand on top of the suit. */
function bringsOut(study: Study): Effect | undefined {
  const { outlook, good } = study;
  const [heir] = inSuit(outlook.hand, suitOf(good.card))
    .filter((card) => card !== good.card)
    .toSorted((a, b) => heightOf(b) - heightOf(a));
  const [card, ...others] = heir === undefined ? [] : higherUnseen(outlook, heir);
  if (heir === undefined || card === undefined || others.length > 0) return undefined;
  const often = timesIn10(good, ({ now }) => now.cards.includes(card));
  return often < 5 ? undefined : { kind: 'brings-out', card, heir, often, because: stillOut(study, card) };
}

function draws(study: Study): Effect | undefined {
  const { good, outlook, opponents } = study;
  const spent = ({ now }: Future): number =>
    playsIn([now]).filter(({ seat, card }) => opponents.includes(seat) && suitOf(card) === outlook.trump)
      .length;
  const isLast: Test = (future) =>
    spent(future) > 0 &&
    playsIn(future.later).every(
      ({ seat, card }) => !opponents.includes(seat) || suitOf(card) !== outlook.trump,
    );
  const [last, two] = [timesIn10(good, isLast), timesIn10(good, (future) => spent(future) === 2)];
  if (last >= 5) return { kind: 'draws-last', often: last, because: trumpsOut(study) };
  return two >= 5 ? { kind: 'draws-two', often: two, because: trumpsOut(study) } : undefined;
}

function adviceOnLead(study: Study): Advice {
  const { good, outlook, partner } = study;
  const [card, isTrump] = [good.card, suitOf(good.card) === outlook.trump];
  const drawn = isTrump && draws(study);
  if (drawn) return { deed: 'draw', effect: drawn, theme: 'drawing-trumps' };
  if (chance(good, ({ now }) => now.top === card) >= USUAL) {
    const deed = higherUnseen(outlook, card).length === 0 && pointsOf(card) > 0 ? 'cash' : 'lead';
    const plain = pointsOf(card) >= 10 ? 'cashing-aces' : 'establishing';
    return { deed, effect: takes(study), theme: isTrump ? 'counting-trumps' : plain };
  }
  if (chance(good, ({ now }) => now.winner === partner) >= USUAL) {
    const effect = byPartner(study);
    const plain = effect.kind === 'partner-trumps' ? 'voids' : 'establishing';
    return { deed: 'lead', effect, theme: isTrump ? 'counting-trumps' : plain };
  }
  const forced = forces(study);
  const theme = forced || isTrump ? 'counting-trumps' : 'establishing';
  return { deed: 'lead', effect: forced ?? bringsOut(study), theme };
}

function adviceOnTop(study: Study): Advice {
  const { good, bad, outlook } = study;
  const { trick, trump } = outlook;
  const wins = chance(good, ({ now }) => now.isOurs);
  const fallback = wins >= 0.25 ? takes(study) : undefined;
  const effect = wins >= USUAL ? fallback : (forces(study) ?? bringsOut(study) ?? fallback);
  if (isRuff(outlook, good.card)) {
    const deed = suitOf(winningCard(trick, trump)) === trump ? 'overtrump' : 'trump';
    return { deed, effect, theme: 'trump-or-discard' };
  }
  const isCheaper = takesLead(outlook, bad.card) && beats(bad.card, good.card, trump);
  const holds = chance(good, ({ now }) => now.top === good.card) >= 0.65;
  if (isCheaper) return { deed: holds ? 'win-cheaply' : 'play', effect, theme: 'winning-cheaply' };
  const isMisjudged = !takesLead(outlook, bad.card) && pointsOf(bad.card) > 0;
  const small = isMisjudged ? 'card-order' : 'winning-cheaply';
  return { deed: 'go-up', effect, theme: pointsOf(good.card) >= 10 ? 'cashing-aces' : small };
}

/** The deed of a card that is the last of its suit, where the player was free to keep it. */
export function shedding({ good, outlook: { trick, hand } }: Study): Deed | undefined {
  const suit = suitOf(good.card);
  if (inSuit(hand, suit).length > 1 || ledSuit(trick) === suit) return undefined;
  return trick.cards.length === 0 ? 'lead-singleton' : 'discard-singleton';
}

function deedBelow({ good, bad, outlook }: Study): Deed {
  const suit = suitOf(good.card);
  if (suit !== ledSuit(outlook.trick)) return suit === outlook.trump ? 'play' : 'discard';
  return heightOf(good.card) < heightOf(bad.card) && pointsOf(good.card) < 4 ? 'duck' : 'play';
}

function adviceBelow(study: Study): Advice {
  const { good, bad, outlook, view } = study;
  const isOurs = chance(good, ({ now }) => now.isOurs) >= USUAL;
  const toCome = isOurs && isPartnerToPlay(outlook) ? byPartner(study) : undefined;
  if (isOurs && pointsOf(good.card) > 0 && pointsOf(good.card) >= Math.min(10, pointsOf(bad.card) + 1))
    return { deed: 'load', effect: toCome ?? banks(study), theme: 'loading' };
  const deed = deedBelow(study);
  const passive = deed === 'discard' ? 'trump-or-discard' : 'holding-up';
  const theme = choicesOf(view).some((card) => takesLead(outlook, card)) ? passive : 'following';
  if (!isOurs || toCome) return { deed, effect: toCome, theme };
  const often = oftenTaken(study, good, true);
  return { deed, effect: { kind: 'partner-takes', often, because: safetyOf(study, good) }, theme };
}

export function adviceOf(study: Study): Advice {
  if (study.outlook.trick.cards.length === 0) return adviceOnLead(study);
  return takesLead(study.outlook, study.good.card) ? adviceOnTop(study) : adviceBelow(study);
}
