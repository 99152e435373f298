// What the seat could know that bears on a card. Each function gives its facts with the most telling first.
import type { Suit } from '../../../cards/suits.ts';
import { inSuit, pointsOf, rankOf, suitOf, type Card } from '../../rules/cards.ts';
import { pairOf, SEATS, type Seat } from '../../rules/seats.ts';
import { ledSuit, winningCard } from '../../rules/trick.ts';
import { playsOf } from '../../rules/view.ts';
import type { Fact } from '../explanation.ts';
import { higherUnseen, opponentsToPlay, takesLead } from '../outlook.ts';
import { chance, commonest, type Line, type Study, type Taken } from './study.ts';

/** A reading is worth telling from this chance up. */
const LIKELY = 0.6;
/** With more of a suit than this still out, their number warns of no void. */
const FEW = 5;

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
export function whereIs(study: Study, card: Card, seats: readonly Seat[] = SEATS): Fact[] {
  const held = (seat: Seat): number => chance(study.good, ({ hands }) => hands[seat].includes(card));
  const seat = seats.find((holder) => held(holder) >= LIKELY);
  if (seat === undefined || card === study.view.trump) return stillOut(study, card);
  return [{ fact: 'likely', seat, card, chance: Math.round(100 * held(seat)) / 100 }];
}

export function playedAt({ view }: Study, card: Card): Fact[] {
  const index = view.play.indexOf(card);
  return index < 0 ? [] : [{ fact: 'gone', card, index }];
}

/** For a card in the hand that no unseen card of its suit beats. A seven is that because its ace has gone. */
export function asMaster(study: Study, card: Card): Fact[] {
  if (higherUnseen(study.outlook, card).length > 0) return [];
  return [...(rankOf(card) === '7' ? playedAt(study, `A${suitOf(card)}`) : []), { fact: 'master', card }];
}

/** What a card in the hand is up against: nothing, or the one or two cards still out above it. */
export function standingOf(study: Study, card: Card): Fact[] {
  const higher = higherUnseen(study.outlook, card);
  if (higher.length === 0) return asMaster(study, card);
  return higher.length > 2 || pointsOf(card) === 0 ? [] : higher.flatMap((above) => stillOut(study, above));
}

/** Why one of `seats` may trump the suit. */
export function mayTrump(study: Study, seats: readonly Seat[], suit: Suit): Fact[] {
  const voids = seats.flatMap((seat) => voidOf(study, seat, suit));
  if (voids.length > 0) return voids;
  const out = inSuit(study.outlook.unseen, suit).length;
  return [...(out <= FEW ? [{ fact: 'suit', suit, out } as const] : []), ...trumpsOut(study)];
}

/** The card that is winning the trick so far. */
export function onTable(study: Study): Fact[] {
  const { trick, trump } = study.outlook;
  return trick.cards.length === 0 ? [] : playedAt(study, winningCard(trick, trump));
}

/** Why the opponents take this trick in the line. */
export function dangerTo(study: Study, line: Line): Fact[] {
  const { outlook } = study;
  const isOvertaken = ({ isOurs, winner }: Taken): boolean =>
    !isOurs && opponentsToPlay(outlook).includes(winner);
  const isTheirs = commonest(line, ({ now }) => (now.isOurs ? undefined : !isOvertaken(now)));
  if (isTheirs !== false) return onTable(study);
  const lost = (ask: (now: Taken) => boolean): boolean | undefined =>
    commonest(line, ({ now }) => (isOvertaken(now) ? ask(now) : undefined));
  const isTrumped = lost((now) => now.isTrumped) === true;
  const top = commonest(line, ({ now }) =>
    isOvertaken(now) && now.isTrumped === isTrumped ? now.top : undefined,
  );
  const higher = top === undefined ? [] : stillOut(study, top);
  if (!isTrumped) return higher;
  const led = ledSuit(outlook.trick) ?? suitOf(line.card);
  const isOvertrumped = [...outlook.trick.cards, line.card].some((card) => suitOf(card) === outlook.trump);
  const reasons = mayTrump(study, opponentsToPlay(outlook), led);
  return isOvertrumped ? [...reasons.slice(0, 1), ...higher] : reasons;
}

/** Why the card that is on top, once the line's card is down, should stay there. */
export function safetyOf(study: Study, { card }: Line): Fact[] {
  const { outlook } = study;
  const { trick, trump, unseen } = outlook;
  const [isOnTop, opponents] = [takesLead(outlook, card), opponentsToPlay(outlook)];
  if (opponents.length === 0) return isOnTop ? [] : onTable(study);
  const top = isOnTop ? card : winningCard(trick, trump);
  const noTrumps =
    inSuit(unseen, trump).length === 0
      ? trumpsOut(study)
      : opponents.flatMap((seat) => voidOf(study, seat, trump));
  if (!isOnTop) return [...onTable(study), ...noTrumps];
  const isRuff = suitOf(top) !== (ledSuit(trick) ?? suitOf(top));
  return [...(isRuff ? [] : asMaster(study, top)), ...noTrumps];
}

export function opponentsOf({ view }: Study): Seat[] {
  return SEATS.filter((seat) => pairOf(seat) !== pairOf(view.seat));
}
