// Finds why one card is better than another, by counting what happens in the search's own lines.
import { at } from '../../../core/lists.ts';
import type { Card } from '../rules/cards.ts';
import { sceneOf } from '../rules/scene.ts';
import { pairOf } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import { traceCards, type Trace } from './evidence.ts';
import type { Example, Explanation, Fact, Stake } from './explanation.ts';
import type { Opinion } from './opinion.ts';
import type { AtStake, Weighing } from './verdict.ts';
import { adviceOf } from './why/advice.ts';
import { keptCard, laterTrump, ledInto, promotedCard, savedCard } from './why/later-tricks.ts';
import type { Story } from './why/story.ts';
import { gainOf, greatest, mean, studyOf, type Study } from './why/study.ts';
import { bankedCard, lostTrick, partnersTrick } from './why/this-trick.ts';

const TELLERS = [
  lostTrick,
  bankedCard,
  partnersTrick,
  keptCard,
  ledInto,
  savedCard,
  laterTrump,
  promotedCard,
];

/** A story must account for this many points, and for this share of the gain, to be given as the reason. */
const LEAST_WORTH = 0.7;
const LEAST_SHARE = 0.25;
/** Two cards that differ by less, with no game at stake, are as good as each other. */
const CLOSE = 0.75;
const MOST_FACTS = 3;
/** With this many cards in the hand, the lesson is how to play an ending. */
const ENDING = 3;
/** For the rare mistake that gains on none of the usual layouts. */
const MORE_LAYOUTS = 2000;

/** The story that accounts for most, completed by a lesser one where it has no word on one of the cards. */
function storyOf(study: Study, gain: number): Story | undefined {
  const [first, ...others] = TELLERS.flatMap((tell) => tell(study) ?? [])
    .filter(({ worth }) => worth >= Math.max(LEAST_WORTH, LEAST_SHARE * gain))
    .toSorted((a, b) => b.worth - a.worth);
  if (first === undefined || first.fault !== undefined) return first;
  const second = others.find(({ fault }) => fault !== undefined);
  return second ? { ...first, fault: second.fault, facts: [...first.facts, ...second.facts] } : first;
}

function stakeOf({ points, played, better, decidesMatch }: AtStake): Stake | undefined {
  const [often, instead] = [Math.round(10 * better), Math.round(10 * played)];
  return often > instead ? { points, often, instead, decidesMatch } : undefined;
}

function needsOf(view: View, { points }: Stake): Fact[] {
  const needed = points - sceneOf(view).points[pairOf(view.seat)];
  return [31, 60, 61, 91].includes(points) && needed > 0
    ? [{ fact: 'needs', points: needed, for: points }]
    : [];
}

/** Two facts about one card, one seat's suit or one count would say the same thing twice. */
function subjectOf(fact: Fact): string {
  if ('card' in fact) return fact.card;
  return fact.fact === 'void' ? `${fact.seat} ${fact.suit}` : fact.fact;
}

function distinct(facts: readonly Fact[]): Fact[] {
  return facts.filter(
    (fact, place) => facts.findIndex((other) => subjectOf(other) === subjectOf(fact)) === place,
  );
}

/** Of the layouts on which the better card gains, one that shows the story and the readings, and gains the usual. */
function exampleOf(
  { good, bad }: Study,
  story: Story | undefined,
  facts: readonly Fact[],
): Example | undefined {
  const pairs = good.futures.map((better, place) => ({ better, worse: at(bad.futures, place) }));
  const gaining = pairs.filter(({ better, worse }) => better.points > worse.points);
  const gains = gaining.map(({ better, worse }) => better.points - worse.points).toSorted((a, b) => a - b);
  const [usual, usualPoints] = [gains[gains.length >> 1] ?? 0, mean(good, ({ points }) => points)];
  const typical = greatest(gaining, ({ better, worse }) => {
    const isAsRead = facts.every(
      (fact) => fact.fact !== 'likely' || better.hands[fact.seat].includes(fact.card),
    );
    const oddness =
      Math.abs(better.points - worse.points - usual) + Math.abs(better.points - usualPoints) / 4;
    return 1000 * Number(story?.isShownBy(better, worse) ?? true) + 200 * Number(isAsRead) - oddness;
  });
  return typical && { hands: typical.better.hands, played: typical.worse.play, better: typical.better.play };
}

/** Each trace has the worse card's line, then the better one's. */
export function explainTraces(
  view: View,
  traces: readonly Trace[],
  { verdict, atStake }: Pick<Weighing, 'verdict' | 'atStake'>,
): Explanation {
  const study = studyOf(view, traces);
  const [gain, advice, stake] = [gainOf(study), adviceOf(study), atStake && stakeOf(atStake)];
  const isClose = verdict === 'fine' && gain < CLOSE;
  const story = isClose ? undefined : storyOf(study, gain);
  const needs = stake ? needsOf(view, stake) : [];
  const grounds = distinct([...(story?.facts ?? []), ...advice.facts]).slice(0, MOST_FACTS - needs.length);
  const facts = [...grounds, ...needs];
  const [effect, example] = [story?.effect ?? advice.effect, exampleOf(study, story, facts)];
  const isEnding = view.hand.length <= ENDING || (story === undefined && stake !== undefined);
  return {
    view,
    better: study.good.card,
    worse: study.bad.card,
    theme: isEnding ? 'endings' : (story?.theme ?? advice.theme),
    facts: facts.length > 0 ? facts : [{ fact: 'search', layouts: traces.length }],
    deed: advice.deed,
    ...(effect && { effect }),
    ...(story?.fault && { fault: story.fault }),
    ...(story?.sequel && { sequel: story.sequel }),
    ...(stake && { stake }),
    ...(story === undefined && { doubt: isClose ? 'close' : 'spread' }),
    ...(example && { example }),
  };
}

/** Why `better`, which is the opinion's card or its equal, is better than the card that was weighed. */
export function explain({ view, seed, best }: Opinion, worse: Weighing, better: Card = best): Explanation {
  const cards = [worse.card, better];
  const explanation = explainTraces(view, traceCards(view, cards, { seed }), worse);
  if (explanation.example !== undefined || worse.verdict === 'fine') return explanation;
  return explainTraces(view, traceCards(view, cards, { seed, layouts: MORE_LAYOUTS }), worse);
}
