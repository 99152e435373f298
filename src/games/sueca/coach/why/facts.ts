// What the seat could know that bears on a card. Each function gives its facts with the most telling first.
import { hundredths } from '../../../../core/decimals.ts';
import type { Suit } from '../../../cards/suits.ts';
import { inSuit, pointsOf, rankOf, suitOf, type Card } from '../../rules/cards.ts';
import { SEATS, type Seat } from '../../rules/seats.ts';
import { ledSuit, winningCard } from '../../rules/trick.ts';
import { playsOf } from '../../rules/view.ts';
import type { Fact } from '../explanation.ts';
import { higherUnseen, isPartnerWinning, lacks, opponentsToPlay, takesLead } from '../outlook.ts';
import { chance, commonest, type Line, type Study, type Taken } from './study.ts';

/** A reading is worth telling from this chance up. */
const LIKELY = 0.6;
/** With more of a suit than this still out, their number warns of no void. */
const FEW = 5;
/** A trick that is won less often is in danger from more than trumps. */
const SAFE = 0.8;

export function voidOf({ view }: Study, seat: Seat, suit: Suit): Fact[] {
  const index = playsOf(view).findIndex(
    (play) => play.seat === seat && play.led === suit && suitOf(play.card) !== suit,
  );
  return index < 0 ? [] : [{ fact: 'void', seat, suit, index }];
}

export function trumpsOut({ outlook: { unseen, trump } }: Study): Fact[] {
  return [{ fact: 'trumps', out: inSuit(unseen, trump).length }];
}

export function stillOut({ view }: Study, card: Card): Fact[] {
  return [{ fact: card === view.trump ? 'shown' : 'out', card }];
}

/** Which of `seats` holds an unseen card, if the play points at one, or else just that it is out. */
export function whereIs(study: Study, card: Card, seats: readonly Seat[]): Fact[] {
  const { view, outlook, good, read } = study;
  const seat = seats.find((holder) => chance(good, ({ hands }) => hands[holder].includes(card)) >= LIKELY);
  if (seat === undefined || card === view.trump) return stillOut(study, card);
  const isSure = SEATS.every(
    (other) => other === seat || other === view.seat || outlook.voids[other].includes(suitOf(card)),
  );
  const held = isSure ? 1 : Math.min(0.99, hundredths(read(card, seat)));
  return held < LIKELY ? stillOut(study, card) : [{ fact: 'likely', seat, card, chance: held }];
}

function playedAt({ view }: Study, card: Card): Fact[] {
  const index = view.play.indexOf(card);
  return index < 0 ? [] : [{ fact: 'gone', card, index }];
}

/** For a card in the hand that no unseen card of its suit beats. Nobody needs telling that an ace is one. */
export function asMaster(study: Study, card: Card): Fact[] {
  if (rankOf(card) === 'A' || higherUnseen(study.outlook, card).length > 0) return [];
  const [ace] = rankOf(card) === '7' ? playedAt(study, `A${suitOf(card)}`) : [];
  return [ace ?? { fact: 'master', card }];
}

/** What a card in the hand is up against: nothing, or the one or two cards still out above it. */
export function standingOf(study: Study, card: Card): Fact[] {
  const higher = higherUnseen(study.outlook, card);
  if (higher.length === 0) return asMaster(study, card);
  return higher.length > 2 ? [] : higher.flatMap((above) => stillOut(study, above));
}

/** Why one of `seats` may trump the suit. */
export function mayTrump(study: Study, seats: readonly Seat[], suit: Suit): Fact[] {
  const { outlook } = study;
  const armed = seats.filter((seat) => !lacks(outlook, seat, outlook.trump));
  if (suit === outlook.trump || armed.length === 0) return [];
  const voids = armed.flatMap((seat) => voidOf(study, seat, suit));
  if (voids.length > 0) return voids.slice(0, 1);
  const out = inSuit(outlook.unseen, suit).length;
  return [...(out <= FEW ? [{ fact: 'suit', suit, out } as const] : []), ...trumpsOut(study)];
}

/** Why none of `seats` can trump, if that is known. */
export function cannotTrump(study: Study, seats: readonly Seat[]): Fact[] {
  const { unseen, trump, voids } = study.outlook;
  if (inSuit(unseen, trump).length === 0) return trumpsOut(study);
  const areAllOut = seats.every((seat) => voids[seat].includes(trump));
  return areAllOut ? seats.flatMap((seat) => voidOf(study, seat, trump)) : [];
}

/** The card that is winning the trick so far. */
export function onTable(study: Study): Fact[] {
  const { trick, trump } = study.outlook;
  return trick.cards.length === 0 ? [] : playedAt(study, winningCard(trick, trump));
}

/** Why the opponents take this trick in the line. */
export function dangerTo(study: Study, line: Line): Fact[] {
  const { outlook } = study;
  const { trick, trump } = outlook;
  const isTheirsAlready = !takesLead(outlook, line.card) && !isPartnerWinning(outlook);
  if (isTheirsAlready) return onTable(study);
  const lost = <Answer>(ask: (now: Taken) => Answer | undefined): Answer | undefined =>
    commonest(line, ({ now }) => (now.isOurs ? undefined : ask(now)));
  const isTrumped = lost((now) => now.isTrumped);
  const top = lost((now) => (now.isTrumped === isTrumped ? now.top : undefined));
  if (top === undefined) return [];
  if (isTrumped !== true) {
    // Naming one of many cards that would do as well teaches nothing.
    const higher = higherUnseen(
      outlook,
      takesLead(outlook, line.card) ? line.card : winningCard(trick, trump),
    );
    const isChief =
      2 * chance(line, ({ now }) => !now.isOurs && now.top === top) > chance(line, ({ now }) => !now.isOurs);
    const named = higher.length <= 2 ? higher : [top].filter(() => isChief && pointsOf(top) >= 10);
    return named.length === 0 && suitOf(top) === trump
      ? trumpsOut(study)
      : named.flatMap((card) => stillOut(study, card));
  }
  const reasons = mayTrump(study, opponentsToPlay(outlook), ledSuit(trick) ?? suitOf(line.card));
  const isOvertrumped = [...trick.cards, line.card].some((card) => suitOf(card) === trump);
  return isOvertrumped ? [...reasons.slice(0, 1), ...stillOut(study, top)] : reasons;
}

/** Why the card that is on top, once the line's card is down, should stay there. */
export function safetyOf(study: Study, line: Line): Fact[] {
  const [{ outlook }, { card }] = [study, line];
  const [isOnTop, opponents] = [takesLead(outlook, card), opponentsToPlay(outlook)];
  if (opponents.length === 0) return isOnTop ? [] : onTable(study);
  const top = isOnTop ? card : winningCard(outlook.trick, outlook.trump);
  const standing = isOnTop ? asMaster(study, card) : onTable(study);
  const noTrumps = chance(line, ({ now }) => now.isOurs) >= SAFE ? cannotTrump(study, opponents) : [];
  // Against a trump, either fact settles the trick by itself.
  if (isOnTop && suitOf(top) === outlook.trump && noTrumps.length > 0) return noTrumps;
  return [...standing, ...noTrumps];
}
