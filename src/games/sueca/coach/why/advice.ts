// What the better card does in the trick in progress.
import { inSuit, heightOf, pointsOf, suitOf, type Card } from '../../rules/cards.ts';
import { playsIn, beats, ledSuit, winningCard } from '../../rules/trick.ts';
import { choicesOf } from '../../rules/view.ts';
import type { Deed, Effect, Fact, Often } from '../explanation.ts';
import {
  higherUnseen,
  isPartnerToPlay,
  isPartnerWinning,
  isRuff,
  opponentsToPlay,
  takesLead,
} from '../outlook.ts';
import type { Theme } from '../themes.ts';
import { mayTrump, opponentsOf, safetyOf, stillOut, trumpsOut, voidOf, whereIs } from './facts.ts';
import { chance, commonest, mean, timesIn10, type Line, type Study, type Test } from './study.ts';

export interface Advice {
  readonly deed: Deed;
  readonly effect?: Effect | undefined;
  readonly facts: readonly Fact[];
  readonly theme: Theme;
}

/** Whether no unseen card can take the trick from the card on top, once the line's card is down. */
function isUnbeatable({ outlook }: Study, { card }: Line): boolean {
  const { trick, trump, unseen } = outlook;
  const top = winningCard({ ...trick, cards: [...trick.cards, card] }, trump);
  return trick.cards.length === 3 || !unseen.some((other) => beats(other, top, trump));
}

/** How often the trick goes to the pair, or to the opponents. */
export function oftenTaken(study: Study, line: Line, byUs: boolean): Often {
  const { outlook } = study;
  const isOurs = takesLead(outlook, line.card) || isPartnerWinning(outlook);
  const isSettled = isUnbeatable(study, line) || (!isOurs && !isPartnerToPlay(outlook));
  return isSettled && isOurs === byUs ? 'always' : timesIn10(line, ({ now }) => now.isOurs === byUs);
}

function takes(study: Study): Effect {
  const { good } = study;
  const wins: Test = ({ now }) => now.top === good.card;
  const often = isUnbeatable(study, good) ? 'always' : timesIn10(good, wins);
  return { kind: 'takes', often, points: Math.round(mean(good, ({ now }) => now.points, wins)) };
}

export function banks(study: Study): Effect {
  return { kind: 'banks', often: oftenTaken(study, study.good, true) };
}

/** The partner takes the trick with a card that is still to come. */
function byPartner(study: Study): Pick<Advice, 'effect' | 'facts'> {
  const { good, partner, outlook } = study;
  const wins: Test = ({ now }) => now.winner === partner;
  const trumps: Test = (future) => wins(future) && future.now.isTrumped;
  if (2 * chance(good, trumps) > chance(good, wins)) {
    const facts = mayTrump(study, [partner], ledSuit(outlook.trick) ?? suitOf(good.card));
    return { effect: { kind: 'partner-trumps', often: timesIn10(good, trumps) }, facts };
  }
  const top = commonest(good, (future) => (wins(future) && !trumps(future) ? future.now.top : undefined));
  const facts = top === undefined ? [] : whereIs(study, top, [partner]);
  return { effect: { kind: 'partner-takes', often: timesIn10(good, wins) }, facts };
}

function costsLittle({ good, bad }: Study): Effect | undefined {
  return pointsOf(good.card) < pointsOf(bad.card) ? { kind: 'costs-little' } : undefined;
}

/** A higher card whose fall leaves another card of this hand on top of the suit. */
function obstacleTo({ outlook, good }: Study): Card | undefined {
  const [heir] = inSuit(outlook.hand, suitOf(good.card))
    .filter((card) => card !== good.card)
    .toSorted((a, b) => heightOf(b) - heightOf(a));
  const [obstacle, ...others] = heir === undefined ? [] : higherUnseen(outlook, heir);
  return others.length === 0 ? obstacle : undefined;
}

function adviceOnLead(study: Study): Advice {
  const { good, outlook, partner } = study;
  const [card, suit] = [good.card, suitOf(good.card)];
  const isMaster = higherUnseen(outlook, card).length === 0;
  const drawsTwo: Test = ({ now }) =>
    playsIn([now]).every((play) => !opponentsOf(study).includes(play.seat) || suitOf(play.card) === suit);
  if (suit === outlook.trump && chance(good, drawsTwo) >= 0.5) {
    const effect = { kind: 'draws-two', often: timesIn10(good, drawsTwo) } as const;
    return { deed: 'draw', effect, facts: trumpsOut(study), theme: 'drawing-trumps' };
  }
  if (chance(good, ({ now }) => now.top === card) >= 0.45) {
    const theme = suit === outlook.trump ? 'counting-trumps' : 'cashing-aces';
    return { deed: isMaster ? 'cash' : 'lead', effect: takes(study), facts: safetyOf(study, good), theme };
  }
  if (chance(good, ({ now }) => now.winner === partner) >= 0.45)
    return { deed: 'lead', ...byPartner(study), theme: 'voids' };
  const seat = commonest(good, ({ now }) => (now.isTrumped && !now.isOurs ? now.winner : undefined));
  const often = timesIn10(good, ({ now }) => now.isTrumped && now.winner === seat);
  if (seat !== undefined && often >= 5) {
    const facts = [...voidOf(study, seat, suit), ...trumpsOut(study)];
    return { deed: 'lead', effect: { kind: 'forces', seat, often }, facts, theme: 'counting-trumps' };
  }
  const obstacle = obstacleTo(study);
  const falls = timesIn10(good, ({ now }) => now.top === obstacle);
  if (obstacle !== undefined && falls >= 5) {
    const effect = { kind: 'brings-out', card: obstacle, often: falls } as const;
    return { deed: 'drive-out', effect, facts: stillOut(study, obstacle), theme: 'establishing' };
  }
  return { deed: 'lead', effect: costsLittle(study), facts: [], theme: 'establishing' };
}

function adviceOnTop(study: Study): Advice {
  const { good, bad, outlook } = study;
  const { trick, trump } = outlook;
  const wins = chance(good, ({ now }) => now.top === good.card);
  const common = { effect: wins >= 0.25 ? takes(study) : costsLittle(study), facts: safetyOf(study, good) };
  if (isRuff(outlook, good.card)) {
    const deed = suitOf(winningCard(trick, trump)) === trump ? 'overtrump' : 'trump';
    return { ...common, deed, theme: 'trump-or-discard' };
  }
  const isCheaper = takesLead(outlook, bad.card) && beats(bad.card, good.card, trump);
  if (isCheaper) return { ...common, deed: wins >= 0.65 ? 'win-cheaply' : 'play', theme: 'winning-cheaply' };
  return { ...common, deed: 'go-up', theme: pointsOf(good.card) >= 10 ? 'cashing-aces' : 'card-order' };
}

function adviceBelow(study: Study): Advice {
  const { good, bad, outlook, view, partner } = study;
  const isOffSuit = suitOf(good.card) !== ledSuit(outlook.trick);
  const isOurs = chance(good, ({ now }) => now.isOurs) >= 0.45;
  const isToCome = isPartnerToPlay(outlook) && opponentsToPlay(outlook).length > 0;
  const partners = isToCome ? byPartner(study) : { facts: safetyOf(study, good) };
  if (isOurs && pointsOf(good.card) > pointsOf(bad.card))
    return { deed: 'load', effect: banks(study), ...partners, theme: 'loading' };
  const couldWin = choicesOf(view).some((card) => takesLead(outlook, card));
  const isLow = suitOf(bad.card) === suitOf(good.card) && heightOf(good.card) < heightOf(bad.card);
  const following = isLow && pointsOf(good.card) < 10 ? 'duck' : 'play';
  const deed = isOffSuit && suitOf(good.card) !== outlook.trump ? 'discard' : following;
  const passive = isOffSuit ? 'trump-or-discard' : 'holding-up';
  const theme = couldWin ? passive : 'following';
  if (!isOurs) return { deed, effect: costsLittle(study), facts: [], theme };
  const often = isToCome
    ? timesIn10(good, ({ now }) => now.winner === partner)
    : oftenTaken(study, good, true);
  return { deed, effect: { kind: 'partner-takes', often }, ...partners, theme };
}

export function adviceOf(study: Study): Advice {
  if (study.outlook.trick.cards.length === 0) return adviceOnLead(study);
  return takesLead(study.outlook, study.good.card) ? adviceOnTop(study) : adviceBelow(study);
}
