// The answer to "why that card?", from the seat's view alone.
import { at } from '../../../core/lists.ts';
import { occasionsIn, type Convention, type Occasion } from '../bots/conventions.ts';
import { carefulCard } from '../bots/plain.ts';
import { suitOf, type Card } from '../rules/cards.ts';
import { choicesOf, type View } from '../rules/view.ts';
import { distinctMoves } from './equals.ts';
import { CLOSE, explain } from './explain.ts';
import type { Explanation } from './explanation.ts';
import { opinionOf, type Opinion, type Seed } from './opinion.ts';
import type { Weighing } from './verdict.ts';
import { weighCard } from './weighing.ts';

/**
 * The card was the `only` one, or all came to the `same`. Otherwise the coach `agrees`, or would have played another:
 * by a `close` call, as one that it `prefers`, or because this was a `mistake`.
 */
export type Stance = 'only' | 'same' | 'agrees' | 'close' | 'prefers' | 'mistake';

export interface Answer extends Omit<Weighing, 'verdict'> {
  readonly stance: Stance;
  /** The other cards that come to the same in every layout. */
  readonly equals: readonly Card[];
  /** The conventions that bear on the card. Both are empty for a player who does not follow them. */
  readonly kept: readonly Convention[];
  readonly broken: readonly Convention[];
  /** For the card, against the natural alternative; but where the coach `prefers` or sees a `mistake`, for its own. */
  readonly explanation?: Explanation;
}

export interface Question {
  readonly view: View;
  readonly card: Card;
  /** Whether the player follows the conventions. */
  readonly isConventional: boolean;
  readonly seed?: Seed;
}

/** That it led no bare 7 of spades says nothing of why it led a diamond. */
function bearsOn({ convention, breaking }: Occasion, alike: readonly Card[]): boolean {
  if (convention === 'equals') return breaking.some((card) => alike.includes(card));
  if (convention !== 'ace' && convention !== 'seven') return true;
  return breaking.some((card) => suitOf(card) === suitOf(at(alike, 0)));
}

function stanceOn({ view, equals, rival }: Opinion, weighing: Weighing): Stance {
  if (rival === undefined) return choicesOf(view).length === 1 ? 'only' : 'same';
  if (equals.includes(weighing.card)) return 'agrees';
  if (weighing.verdict === 'mistake') return 'mistake';
  return weighing.fairLoss < Math.max(CLOSE, weighing.fairError) ? 'close' : 'prefers';
}

/** What the asker probably expected: a card that keeps the convention broken, or else a careful amateur's. */
function alternativeTo(alike: readonly Card[], opinion: Opinion, broken: readonly Occasion[]): Card {
  const { view, best } = opinion;
  const liked = distinctMoves(view).map(({ cards }) => at(cards, 0));
  const others = [carefulCard(view), best, ...liked].filter((card) => !alike.includes(card));
  return others.find((card) => broken.every(({ breaking }) => !breaking.includes(card))) ?? at(others, 0);
}

/** Throws a `RangeError` if the view's seat could not have played the card. */
export function answerFor({ view, card, isConventional, seed = 0 }: Question): Answer {
  const opinion = opinionOf(view, seed);
  const weighing = weighCard(opinion, card);
  const { verdict: _, ...weighed } = weighing;
  const alike = distinctMoves(view).find(({ cards }) => cards.includes(card))?.cards ?? [card];
  const occasions = isConventional ? occasionsIn(view) : [];
  const broken = occasions.filter(({ breaking }) => breaking.includes(card));
  const kept = occasions.filter((occasion) => !broken.includes(occasion) && bearsOn(occasion, alike));
  const stance = stanceOn(opinion, weighing);
  const answer = {
    ...weighed,
    stance,
    equals: alike.filter((other) => other !== card),
    kept: kept.map(({ convention }) => convention),
    broken: broken.map(({ convention }) => convention),
  };
  if (stance === 'only' || stance === 'same') return answer;
  if (stance === 'prefers' || stance === 'mistake')
    return { ...answer, explanation: explain(opinion, weighing) };
  const forCard = { ...opinion, best: card, equals: alike };
  const alternative = weighCard(forCard, alternativeTo(alike, opinion, broken));
  return { ...answer, explanation: explain(forCard, alternative) };
}
