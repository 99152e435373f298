// Levels 1 and 2 look no further than the trick: what is it likely to bring, and what does the card cost to spend?
import { pick } from '../../../core/draws.ts';
import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { heightOf, inSuit, pointsOf, rankOf, suitOf, type Card } from '../rules/cards.ts';
import {
  forgetful,
  higherUnseen,
  isPartnerToPlay,
  isPartnerWinning,
  lacks,
  mayRuff,
  opponentsToPlay,
  outlookOf,
  potOf,
  takesLead,
  type Outlook,
} from '../coach/outlook.ts';
import { seatAfter, type Seat } from '../rules/seats.ts';
import { ledSuit, winningCard } from '../rules/trick.ts';
import { choicesOf, type View } from '../rules/view.ts';

/** In points, unless said otherwise. Fitted to agree with a self-play policy as often as these few terms allow. */
const TASTE = {
  /** What each card still to come adds to the trick. */
  laterCard: 1,
  /** The share of a partner's chance to beat the best card that ends in winning the trick. */
  rescue: 0.5,
  /** The chance, taken cautiously, that a given player does not hold a given unseen card. */
  elsewhere: 0.5,
  /** For keeping the highest rank rather than the lowest. */
  height: 1,
  /** For keeping a 7 until its ace has gone. */
  seven: 9.5,
  /** For keeping a trump; for keeping one when long in trumps and on lead. */
  trump: 4,
  longTrump: -14.5,
  /** The share of its own points that a kept card is good for. */
  topTrump: 1.2,
  otherTrump: 0.65,
  topCard: 0.15,
  otherCard: -0.3,
};

/** The chance that one given player holds none of `count` unseen cards. Multiplied out, to be exact everywhere. */
function chanceOfNone(count: number): number {
  return count === 0 ? 1 : TASTE.elsewhere * chanceOfNone(count - 1);
}

/** A rough chance that a seat still to play can beat the best card. */
function chanceToBeat(outlook: Outlook, seat: Seat, best: Card): number {
  const { trick, trump, unseen } = outlook;
  const led = ledSuit(trick) ?? suitOf(best);
  const isVoid = lacks(outlook, seat, led) ? 1 : chanceOfNone(inSuit(unseen, led).length);
  const hasHigher = lacks(outlook, seat, suitOf(best))
    ? 0
    : 1 - chanceOfNone(higherUnseen(outlook, best).length);
  if (suitOf(best) !== led) return isVoid * hasHigher;
  const canRuff = led !== trump && (mayRuff(outlook, seat, led) || !lacks(outlook, seat, trump));
  return Math.min(1, hasHigher + (canRuff ? isVoid : 0));
}

function chanceToWin(outlook: Outlook, card: Card): number {
  const leads = takesLead(outlook, card);
  const best = leads ? card : winningCard(outlook.trick, outlook.trump);
  const survives = opponentsToPlay(outlook).reduce<number>(
    (chance, seat) => chance * (1 - chanceToBeat(outlook, seat, best)),
    1,
  );
  const holds = leads || isPartnerWinning(outlook) ? survives : 0;
  const rescue = isPartnerToPlay(outlook)
    ? chanceToBeat(outlook, seatAfter(outlook.seat, 2), best) * TASTE.rescue
    : 0;
  return holds + (1 - holds) * rescue;
}

function isLongInTrumps({ hand, unseen, trump }: Outlook): boolean {
  const others = inSuit(unseen, trump).length;
  return others > 0 && 2 * inSuit(hand, trump).length >= others + 1;
}

/** What the card is worth if kept. */
function worthKept(outlook: Outlook, card: Card): number {
  const height = (TASTE.height * heightOf(card)) / 9;
  const isTop = higherUnseen(outlook, card).length === 0;
  // A 7 is worth keeping until its ace has gone.
  if (suitOf(card) !== outlook.trump)
    return (
      height +
      pointsOf(card) * (isTop ? TASTE.topCard : TASTE.otherCard) +
      (rankOf(card) === '7' && !isTop ? TASTE.seven : 0)
    );
  const drawsTrumps = outlook.trick.cards.length === 0 && isLongInTrumps(outlook);
  return (
    height +
    pointsOf(card) * (isTop ? TASTE.topTrump : TASTE.otherTrump) +
    (drawsTrumps ? TASTE.longTrump : TASTE.trump)
  );
}

function bestForTrick(outlook: Outlook, choices: readonly Card[]): Card {
  const pot = potOf(outlook) + TASTE.laterCard * (3 - outlook.trick.cards.length);
  const scores = choices.map(
    (card) => (2 * chanceToWin(outlook, card) - 1) * (pot + pointsOf(card)) - worthKept(outlook, card),
  );
  return at(choices, scores.indexOf(Math.max(...scores)));
}

/** Counts the cards that have gone, and remembers who lacks a suit. */
export function carefulCard(view: View): Card {
  return bestForTrick(outlookOf(view), choicesOf(view));
}

/** Answers a trick sensibly, but remembers nothing and leads whatever comes to hand. */
export function beginnersCard(view: View, random: Random): Card {
  const outlook = forgetful(outlookOf(view));
  const choices = choicesOf(view);
  return outlook.trick.cards.length === 0 ? pick(random, choices) : bestForTrick(outlook, choices);
}
