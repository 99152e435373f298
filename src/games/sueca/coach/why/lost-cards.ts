// Stories of a counting card that changes hands: one of this hand's, the partner's or the opponents'.
import { heightOf, inSuit, pointsOf, suitOf, type Card } from '../../rules/cards.ts';
import type { Seat } from '../../rules/seats.ts';
import type { Fact, Loss, Odds, Sequel } from '../explanation.ts';
import { higherUnseen, takesLead } from '../outlook.ts';
import { banks, shedding } from './advice.ts';
import { mayTrump, standingOf, stillOut, trumpsOut, whereIs } from './facts.ts';
import type { Story, Teller } from './story.ts';
import {
  chance,
  commonest,
  extra,
  gainOn,
  greatest,
  oddsOf,
  timesIn10,
  type Study,
  type Test,
} from './study.ts';

/** One way of losing or of catching a card is named if it makes up this much of the difference. */
const MAIN_WAY = 0.6;
/** A lesser way of catching a card still shows where to look, if it makes up this much, and happens this often. */
const [LESSER_WAY, SOMETIMES] = [0.35, 0.15];

/** Of a suit that neither card touches, a loss is real but its cause is out of sight. */
function isRemote({ good, bad }: Study, card: Card): boolean {
  return [good, bad].every((line) => suitOf(line.card) !== suitOf(card));
}

function heldBy(card: Card, seats: readonly Seat[]): Test {
  return ({ hands }) => seats.some((seat) => hands[seat].includes(card));
}

function lostBy(card: Card, loss: Loss, isHeld: Test): Test {
  return (future) => {
    const { isOurs, isTrumped, led, top } = future.trickOf(card);
    if (isOurs || !isHeld(future)) return false;
    return loss.how === 'falls'
      ? top === loss.to
      : loss.how !== 'trumped' || (isTrumped && led === suitOf(card));
  };
}

interface Losing {
  readonly loss: Loss;
  readonly odds: Odds;
  readonly isShownBy: Story['isShownBy'];
}

/** How the opponents take a card of the seat's, if they do so clearly more often after the worse card. */
function losing(study: Study, card: Card, seat: Seat): Losing | undefined {
  const { good, bad } = study;
  const test = (loss: Loss): Test => lostBy(card, loss, heldBy(card, [seat]));
  const gapOf = (loss: Loss): number => chance(bad, test(loss)) - chance(good, test(loss));
  const above = higherUnseen(study.outlook, card).map((to): Loss => ({ how: 'falls', to }));
  const isMaster = seat === study.view.seat && above.length === 0;
  const anyhow: Loss = { how: isMaster ? 'trumped-or-discarded' : 'taken' };
  const way = greatest([{ how: 'trumped' }, ...above], gapOf) ?? anyhow;
  const isMain = gapOf(way) >= MAIN_WAY * gapOf(anyhow) && oddsOf(bad, good, test(way)) !== undefined;
  const loss = isMain ? way : anyhow;
  const odds = oddsOf(bad, good, test(loss));
  return (
    odds && { loss, odds, isShownBy: (better, worse) => test(loss)(worse) && better.trickOf(card).isOurs }
  );
}

export function threatTo(study: Study, card: Card, loss: Loss): Fact[] {
  if (loss.how === 'falls') return stillOut(study, loss.to);
  const isBeatable = loss.how === 'taken' && higherUnseen(study.outlook, card).length > 0;
  if (!isBeatable) return mayTrump(study, study.opponents, suitOf(card));
  const above = standingOf(study, card);
  return above.length === 0 && suitOf(card) === study.outlook.trump ? trumpsOut(study) : above;
}

/** The better card's own points are safe now, and not later. */
export const bankedCard: Teller = (study) => {
  const { good, outlook, view } = study;
  // A slim chance is worth taking with a card that would be lost anyway.
  const least = takesLead(outlook, good.card) ? 0.25 : 0.45;
  const isWorthTrying = pointsOf(good.card) > 0 && chance(good, ({ now }) => now.isOurs) >= least;
  const found = isWorthTrying && losing(study, good.card, view.seat);
  if (!found) return undefined;
  const { loss, odds, isShownBy } = found;
  return {
    worth: 1.5 * gainOn(study, () => [good.card]),
    fault: { kind: 'strands', loss, often: odds.often, because: threatTo(study, good.card, loss) },
    ...(takesLead(outlook, good.card) ? { effect: banks(study) } : { theme: 'loading', deed: 'load' }),
    isShownBy,
  };
};

/** Another counting card of this hand is lost. */
export const ownCard: Teller = (study) => {
  const { good, bad, outlook, view } = study;
  const others = view.hand.filter(
    (card) => card !== good.card && card !== bad.card && (pointsOf(card) >= 10 || !isRemote(study, card)),
  );
  const card = greatest(others, (each) => gainOn(study, () => [each]));
  const found = card && losing(study, card, view.seat);
  if (card === undefined || !found) return undefined;
  const { loss, odds, isShownBy } = found;
  const guards = inSuit(view.hand, suitOf(card)).filter((each) => each !== card);
  const isBared = loss.how === 'falls' && guards.length === 1 && guards.includes(bad.card);
  const isUndrawn =
    loss.how === 'trumped' && suitOf(good.card) === outlook.trump && outlook.trick.cards.length === 0;
  const guarding = loss.how === 'falls' ? 'guarding-the-seven' : undefined;
  return {
    worth: gainOn(study, () => [card]) * (isBared || isUndrawn ? 1.2 : isRemote(study, card) ? 0.3 : 0.45),
    fault: { kind: isBared ? 'bares' : 'loses', card, loss, ...odds, because: threatTo(study, card, loss) },
    theme: isUndrawn ? 'drawing-trumps' : guarding,
    isShownBy,
  };
};

/** Of the unseen aces and sevens, the one on which most is gained where one of `seats` holds it. */
function keyCardOf(study: Study, seats: readonly Seat[]): { card: Card; worth: number } | undefined {
  const cards = study.outlook.unseen.filter((card) => pointsOf(card) >= 10);
  const worths = cards.map((card) => ({
    card,
    worth: gainOn(study, (better) => (heldBy(card, seats)(better) ? [card] : [])),
  }));
  return greatest(worths, ({ worth }) => worth);
}

/** The partner's ace or seven is trumped, or falls. */
export const partnersCard: Teller = (study) => {
  const key = keyCardOf(study, [study.partner]);
  const found = key && losing(study, key.card, study.partner);
  if (key === undefined || found === undefined) return undefined;
  const [{ card, worth }, { loss, odds, isShownBy }] = [key, found];
  const threat = loss.how === 'taken' ? [] : threatTo(study, card, loss).slice(0, 1);
  const because = [...whereIs(study, card, [study.partner]), ...threat];
  return {
    worth: worth * (isRemote(study, card) ? 0.3 : 0.7),
    fault: { kind: 'partner-loses', card, loss, ...odds, because },
    isShownBy,
  };
};

interface Capture {
  readonly test: Test;
  readonly sequel: Sequel;
}

/** The ways in which the pair may take an opponent's card: with one card of its suit, or by trumping it. */
function capturesOf(study: Study, prey: Card): Capture[] {
  const { good, view, partner, opponents } = study;
  const isTheirs = heldBy(prey, opponents);
  const card = commonest(good, (future) => {
    const { top } = future.trickOf(prey);
    return view.hand.includes(top) && suitOf(top) === suitOf(prey) ? top : undefined;
  });
  const catches: Test = (future) => isTheirs(future) && future.trickOf(prey).top === card;
  const ruffs = [view.seat, partner].map((seat): Capture => {
    const test: Test = (future) => {
      const { winner, isTrumped, led } = future.trickOf(prey);
      return isTheirs(future) && winner === seat && isTrumped && led === suitOf(prey);
    };
    const because = seat === partner ? mayTrump(study, [partner], suitOf(prey)).slice(0, 1) : [];
    return { test, sequel: { kind: 'trumps-prey', seat, prey, often: timesIn10(good, test), because } };
  });
  if (card === undefined) return ruffs;
  const often = timesIn10(good, catches);
  return [{ test: catches, sequel: { kind: 'catches', card, prey, often, because: [] } }, ...ruffs];
}

function lessonOf(study: Study, sequel: Sequel): Pick<Story, 'theme' | 'deed'> {
  const { good, bad, outlook, view } = study;
  if (sequel.kind === 'catches') return { theme: sequel.card === good.card ? undefined : 'holding-up' };
  if (sequel.kind !== 'trumps-prey') return {};
  const suit = suitOf(good.card);
  if (sequel.seat === view.seat && suitOf(sequel.prey) === suit)
    return { theme: 'singleton', deed: shedding(study) };
  return { theme: suitOf(bad.card) === outlook.trump ? 'counting-trumps' : undefined };
}

/** The opponents score an ace or a seven that the pair could have caught. */
export const theirCard: Teller = (study) => {
  const { good, bad, opponents } = study;
  const key = keyCardOf(study, opponents);
  if (key === undefined) return undefined;
  const { card, worth } = key;
  const scores = lostBy(card, { how: 'taken' }, heldBy(card, opponents));
  const odds = oddsOf(bad, good, scores);
  if (odds === undefined) return undefined;
  const gapOf = (test: Test): number => extra(study, (future) => Number(test(future)));
  const capture = greatest(capturesOf(study, card), ({ test }) => gapOf(test));
  const isMain =
    capture && gapOf(capture.test) >= -MAIN_WAY * gapOf(scores) && chance(good, capture.test) >= 0.25;
  const isTold =
    capture && gapOf(capture.test) >= -LESSER_WAY * gapOf(scores) && chance(good, capture.test) >= SOMETIMES;
  const how = isTold ? capture : undefined;
  const isFreed = suitOf(bad.card) === suitOf(card) && heightOf(bad.card) > heightOf(card);
  const vagueness = how === undefined && isRemote(study, card) ? 0.3 : 0.5;
  const because = isFreed ? stillOut(study, card) : whereIs(study, card, opponents);
  return {
    worth: worth * (isFreed ? 1.3 : isMain ? 0.9 : vagueness),
    fault: { kind: isFreed ? 'frees' : 'lets-home', card, ...odds, because },
    sequel: how?.sequel,
    ...(isFreed ? { theme: 'holding-up' } : how && lessonOf(study, how.sequel)),
    isShownBy: (better, worse) => scores(worse) && (how?.test(better) ?? !scores(better)),
  };
};
