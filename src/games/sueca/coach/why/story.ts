// A story is one way in which the better card gains, with the points that it accounts for.
import { pointsOf, rankOf, suitOf, type Card } from '../../rules/cards.ts';
import type { Effect, Fact, Fault, Loss, Sequel } from '../explanation.ts';
import type { Theme } from '../themes.ts';
import { asMaster, mayTrump, opponentsOf, standingOf, stillOut, whereIs } from './facts.ts';
import {
  chance,
  commonest,
  gainOn,
  greatest,
  timesIn10,
  type Future,
  type Study,
  type Test,
} from './study.ts';

export interface Story {
  readonly worth: number;
  readonly facts: readonly Fact[];
  /** Without one, the lesson is that of the better card's deed. */
  readonly theme?: Theme | undefined;
  readonly fault?: Fault | undefined;
  /** Replaces what the better card would otherwise be said to do. */
  readonly effect?: Effect | undefined;
  readonly sequel?: Sequel | undefined;
  /** Whether a layout shows it, and so can be the example. */
  readonly isShownBy: (good: Future, bad: Future) => boolean;
}

export type Teller = (study: Study) => Story | undefined;

/** Two frequencies are told apart only from this many times in 10. */
export const CLEAR_GAP = 2;

function lostBy(card: Card, loss: Loss): Test {
  return (future) => {
    const { isOurs, isTrumped, led, top } = future.trickOf(card);
    if (loss.how === 'falls') return !isOurs && top === loss.to;
    return !isOurs && (loss.how === 'taken' || (isTrumped && led === suitOf(card)));
  };
}

function factsOfLoss(study: Study, card: Card, loss: Loss): Fact[] {
  const isHeld = study.view.hand.includes(card);
  const isUnseen = study.outlook.unseen.includes(card);
  const whose = isUnseen ? whereIs(study, card) : [];
  if (loss.how === 'falls')
    return [...whose, ...(study.outlook.unseen.includes(loss.to) ? stillOut(study, loss.to) : [])];
  if (loss.how === 'trumped')
    return [
      ...whose,
      ...mayTrump(study, opponentsOf(study), suitOf(card)),
      ...(isHeld ? asMaster(study, card) : []),
    ];
  return isHeld ? standingOf(study, card) : whose;
}

/** The opponents take this card more often after the worse card, and how they do. */
export function lossOf(study: Study, card: Card): Story | undefined {
  const { good, bad, view } = study;
  const gapOf = (loss: Loss): number => chance(bad, lostBy(card, loss)) - chance(good, lostBy(card, loss));
  const above = commonest(bad, (future) => {
    const { isOurs, top } = future.trickOf(card);
    return !isOurs && top !== card && suitOf(top) === suitOf(card) ? top : undefined;
  });
  const ways: Loss[] = [{ how: 'trumped' }, ...(above ? [{ how: 'falls', to: above } as const] : [])];
  const anyhow: Loss = { how: 'taken' };
  const way = greatest(ways, gapOf) ?? anyhow;
  const isClear = (loss: Loss): boolean =>
    gapOf(loss) >= 0.15 && timesIn10(bad, lostBy(card, loss)) > timesIn10(good, lostBy(card, loss));
  const loss = isClear(way) && gapOf(way) >= 0.6 * gapOf(anyhow) ? way : anyhow;
  if (!isClear(loss)) return undefined;
  const isLost = lostBy(card, loss);
  const isGuarded = loss.how === 'falls' && rankOf(card) === '7' && view.hand.includes(card);
  return {
    worth: gainOn(study, () => [card]),
    facts: factsOfLoss(study, card, loss),
    theme: isGuarded ? 'guarding-the-seven' : undefined,
    fault: { kind: 'loses', card, ...loss, often: timesIn10(bad, isLost), instead: timesIn10(good, isLost) },
    isShownBy: (better, worse) => isLost(worse) && better.trickOf(card).isOurs,
  };
}

/** Of the counting cards that are still held, but for the two in question, the one on which most is gained. */
export function keyCardOf(study: Study): Card | undefined {
  const { outlook, good, bad } = study;
  const cards = [...outlook.hand, ...outlook.unseen].filter(
    (card) => pointsOf(card) > 0 && card !== good.card && card !== bad.card,
  );
  return greatest(cards, (card) => gainOn(study, () => [card]));
}
