// What a partner may count on from level 4. `messages/sueca/conventions` states each rule: change the two together.
import { at } from '../../../core/lists.ts';
import type { Suit } from '../../cards/suits.ts';
import {
  higherUnseen,
  isPartnerToPlay,
  isPartnerWinning,
  isRuff,
  lacks,
  mayRuff,
  opponentsToPlay,
  outlookOf,
  takesLead,
  type Outlook,
} from '../coach/outlook.ts';
import { heightOf, inSuit, pointsOf, rankOf, suitOf, type Card } from '../rules/cards.ts';
import { tricksOf } from '../rules/deal.ts';
import type { Player } from '../rules/match.ts';
import { seatAfter } from '../rules/seats.ts';
import { beats, ledSuit, winningCard } from '../rules/trick.ts';
import { choicesOf, playsOf, type View } from '../rules/view.ts';

export const CONVENTIONS = ['spare', 'load', 'no-gifts', 'return', 'ace', 'seven', 'equals'] as const;
/** One of the habits that level 4 keeps for its partner's sake. */
export type Convention = (typeof CONVENTIONS)[number];

/** A turn at which some of the legal cards keep a convention, and the others break it. */
export interface Occasion {
  readonly convention: Convention;
  readonly breaking: readonly Card[];
}

interface Turn extends Outlook {
  readonly view: View;
  readonly choices: readonly Card[];
}

/** The legal cards that break it. */
type Rule = (turn: Turn) => Card[];

/** The first `ENGINE_VERSION` whose level 4 kept them. */
const KEPT_SINCE = 3;

const isLead = ({ trick }: Turn): boolean => trick.cards.length === 0;
const isPlain = ({ trump }: Turn, card: Card): boolean => suitOf(card) !== trump;
const isMaster = (turn: Turn, card: Card): boolean => higherUnseen(turn, card).length === 0;
const isAceOrSeven = (card: Card): boolean => rankOf(card) === 'A' || rankOf(card) === '7';

function isSurelyPartners(turn: Turn): boolean {
  if (!isPartnerWinning(turn)) return false;
  const { trick, trump, unseen, view } = turn;
  const threats = unseen.filter((card) => beats(card, winningCard(trick, trump), trump));
  return opponentsToPlay(turn).every((seat) =>
    threats.every((card) => lacks(turn, seat, suitOf(card)) || (card === view.trump && seat !== view.dealer)),
  );
}

function spare(turn: Turn): Card[] {
  return isSurelyPartners(turn) ? turn.choices.filter((card) => isRuff(turn, card)) : [];
}

function load(turn: Turn): Card[] {
  const isLoose = (card: Card): boolean => pointsOf(card) > 0 && isPlain(turn, card) && !isMaster(turn, card);
  return isSurelyPartners(turn) && turn.choices.some(isLoose)
    ? turn.choices.filter((card) => pointsOf(card) === 0)
    : [];
}

function noGifts(turn: Turn): Card[] {
  const { choices, trick } = turn;
  if (isPartnerToPlay(turn) || isPartnerWinning(turn) || choices.some((card) => takesLead(turn, card)))
    return [];
  if (suitOf(at(choices, 0)) !== ledSuit(trick)) return choices.filter(isAceOrSeven);
  const least = Math.min(...choices.map(pointsOf));
  return choices.filter((card) => pointsOf(card) > least);
}

function isPartnerRuffing(turn: Turn, suit: Suit): boolean {
  const partner = seatAfter(turn.seat, 2);
  const last = playsOf(turn.view).findLast(({ seat, led }) => seat === partner && led === suit);
  return (
    last !== undefined &&
    suitOf(last.card) === turn.trump &&
    mayRuff(turn, partner, suit) &&
    !opponentsToPlay(turn).some((seat) => lacks(turn, seat, suit))
  );
}

function returnSuit(turn: Turn): Card[] {
  if (!isLead(turn)) return [];
  const returning = turn.choices.filter((card) => isPartnerRuffing(turn, suitOf(card)));
  return returning.length === 0
    ? []
    : turn.choices.filter((card) => !returning.includes(card) && !isMaster(turn, card));
}

function ace(turn: Turn): Card[] {
  if (!isLead(turn)) return [];
  const led = tricksOf(turn.view).done.map(ledSuit);
  const isUnderAce = (card: Card): boolean => !isAceOrSeven(card) && turn.hand.includes(`A${suitOf(card)}`);
  return turn.choices.filter(
    (card) => isPlain(turn, card) && !led.includes(suitOf(card)) && isUnderAce(card),
  );
}

function seven(turn: Turn): Card[] {
  if (!isLead(turn)) return [];
  const partnerLacks = turn.voids[seatAfter(turn.seat, 2)];
  return turn.choices.filter(
    (card) =>
      rankOf(card) === '7' &&
      isPlain(turn, card) &&
      !isMaster(turn, card) &&
      !partnerLacks.includes(suitOf(card)),
  );
}

function equals({ choices, unseen, trick }: Turn): Card[] {
  const inPlay = [...choices, ...unseen, ...trick.cards].toSorted((a, b) => heightOf(a) - heightOf(b));
  return choices.filter((card) => {
    const below = inSuit(inPlay, suitOf(card)).findLast((other) => heightOf(other) < heightOf(card));
    return pointsOf(card) === 0 && below !== undefined && choices.includes(below);
  });
}

const RULES: Readonly<Record<Convention, Rule>> = {
  spare,
  load,
  'no-gifts': noGifts,
  return: returnSuit,
  ace,
  seven,
  equals,
};

/** The conventions that the seat on turn could either keep or break. */
export function occasionsIn(view: View): Occasion[] {
  const turn = { ...outlookOf(view), view, choices: choicesOf(view) };
  return CONVENTIONS.map((convention) => ({ convention, breaking: RULES[convention](turn) })).filter(
    ({ breaking }) => breaking.length > 0 && breaking.length < turn.choices.length,
  );
}

/** Whether a record's player is one that tries to keep them. Anyone else keeps one only by chance. */
export function followsConventions(player: Player | undefined): boolean {
  return player?.bot !== undefined && player.bot.level >= 4 && player.bot.engine >= KEPT_SINCE;
}
