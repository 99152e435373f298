// Finds why one card is better than another, by counting what happens in the search's own lines.
import { HAND_SIZE, pointsOf, type Card } from '../rules/cards.ts';
import { sceneOf } from '../rules/scene.ts';
import { pairOf } from '../rules/seats.ts';
import type { View } from '../rules/view.ts';
import { chancesOf, type Chances } from './chances.ts';
import { traceCards } from './evidence.ts';
import type { Deed, Effect, Explanation, Fact, Grounded } from './explanation.ts';
import type { Opinion } from './opinion.ts';
import { isPartnerWinning, takesLead } from './outlook.ts';
import type { AtStake, Weighing } from './verdict.ts';
import { adviceOf, type Advice } from './why/advice.ts';
import { exampleOf } from './why/example.ts';
import { keptCard, ledInto, promotedCard, runningSuit } from './why/later-tricks.ts';
import { bankedCard, ownCard, partnersCard, theirCard } from './why/lost-cards.ts';
import type { Story } from './why/story.ts';
import { extra, studyOf, type Evidence, type Study } from './why/study.ts';
import { givenTrick, loadedTrick, lostTrick, partnersTrick } from './why/this-trick.ts';
import { drawnTrumps, emptiedSuit, sparedPartner } from './why/trumping.ts';

const TELLERS = [
  lostTrick,
  partnersTrick,
  loadedTrick,
  bankedCard,
  ownCard,
  partnersCard,
  theirCard,
  keptCard,
  ledInto,
  promotedCard,
  runningSuit,
  emptiedSuit,
  sparedPartner,
  drawnTrumps,
];

/** A story must account for this many points, and for this share of the gain, to be given as the reason. */
const LEAST_WORTH = 0.6;
const LEAST_SHARE = 0.2;
/** One that accounts for this much of that is still told, as only a part of the reason. */
const PART = 0.4;
/** Two cards that differ by less, with no game at stake, are as good as each other. */
export const CLOSE = 0.75;
const [MOST_FACTS, MOST_FACTS_A_CLAUSE] = [3, 2];
/** With this many cards in the hand, a reason that has no lesson of its own belongs to the endings. */
const ENDING = 3;
/** Further than this from a line of the score, or earlier than half way, nobody plays for it. */
const WITHIN_REACH = 30;
/** The second is for the rare mistake that gains on none of the first. */
const [LAYOUTS, MORE_LAYOUTS] = [400, 3000];

/** The story that accounts for most, completed by a lesser one where it has no word on the worse card. */
function storyOf(study: Study, least: number): Story | undefined {
  const stories = TELLERS.flatMap((tell) => tell(study) ?? []).toSorted((a, b) => b.worth - a.worth);
  const given = givenTrick(study);
  const ranked = given ? [...stories, given] : stories;
  const [first, ...others] = ranked.filter(({ worth }) => worth >= least);
  if (first === undefined) return stories.find(({ worth }) => worth >= least * PART) ?? given;
  if (first.fault !== undefined) return first;
  // A card is badly spent only beside what it would have done later.
  const isAlone = ({ sequel }: Story): boolean =>
    sequel?.kind !== 'kept-wins' && sequel?.kind !== 'kept-catches';
  const second = others.find((other) => other.fault !== undefined && (isAlone(other) || !first.sequel));
  if (second === undefined) return first;
  return {
    ...first,
    fault: second.fault,
    sequel: first.sequel ?? (isAlone(second) ? undefined : second.sequel),
  };
}

function doubtOf(story: Story | undefined, effect: Effect | undefined, least: number): Explanation['doubt'] {
  if (story === undefined) return effect?.because.length ? 'partial' : 'spread';
  return story.worth < least ? 'partial' : undefined;
}

/** A card's few points count for it only where the other card's were at risk. */
function cheapness({ good, bad }: Study, story: Story | undefined): Effect | undefined {
  const isAtRisk = ['gives', 'beaten', 'trumped'].includes(story?.fault?.kind ?? '');
  return isAtRisk && pointsOf(good.card) < pointsOf(bad.card)
    ? { kind: 'costs-little', because: [] }
    : undefined;
}

/** What the better card does in this trick, unless it is beside the point of the story or repeats it. */
function effectOf(study: Study, { deed, effect }: Advice, story: Story | undefined): Effect | undefined {
  if (effect === undefined) return cheapness(study, story);
  const [fault, sequel] = [story?.fault?.kind, story?.sequel?.kind];
  if (effect.kind === 'forces') return sequel === undefined || sequel === 'promotes' ? effect : undefined;
  if (effect.kind === 'partner-trumps') return sequel === 'trumps-prey' ? undefined : effect;
  if (effect.kind !== 'partner-takes' || deed === 'load' || deed === 'lead') return effect;
  const { outlook, bad } = study;
  const isEitherWay = (story !== undefined || isPartnerWinning(outlook)) && !takesLead(outlook, bad.card);
  return fault === 'needless' || isEitherWay ? undefined : effect;
}

/** The fault has said "more cheaply" already. */
function deedOf({ deed }: Advice, story: Story | undefined): Deed {
  return story?.deed ?? (deed === 'win-cheaply' && story?.fault?.kind === 'needless' ? 'play' : deed);
}

function needsOf(view: View, { points }: AtStake): Fact[] {
  const needed = points - sceneOf(view).points[pairOf(view.seat)];
  const isInReach = needed > 0 && needed <= WITHIN_REACH && view.hand.length <= HAND_SIZE / 2;
  return isInReach && [60, 61, 91].includes(points) ? [{ fact: 'needs', points: needed, for: points }] : [];
}

/** Two facts about one card, one seat's suit or one count would say the same thing twice. */
function subjectOf(fact: Fact): string {
  if ('card' in fact) return fact.card;
  return fact.fact === 'void' ? `${fact.seat} ${fact.suit}` : fact.fact;
}

/** Gives each clause in turn those of its grounds that are new, while there is room, and notes them in `told`. */
function grounded<Clause extends Grounded>(
  clause: Clause | undefined,
  told: Fact[],
  room: number,
): Clause | undefined {
  if (clause === undefined) return undefined;
  const because = clause.because
    .filter((fact) => !told.some((other) => subjectOf(other) === subjectOf(fact)))
    .slice(0, Math.min(MOST_FACTS_A_CLAUSE, room - told.length));
  told.push(...because);
  return { ...clause, because };
}

export function explainFrom(
  view: View,
  evidence: Evidence,
  { verdict, atStake: stake }: Pick<Weighing, 'verdict' | 'atStake'>,
): Explanation {
  const study = studyOf(view, evidence);
  const [gain, advice] = [extra(study, ({ points }) => points), adviceOf(study)];
  const isClose = verdict === 'fine' && gain < CLOSE;
  const least = Math.max(LEAST_WORTH, LEAST_SHARE * gain);
  const story = isClose ? undefined : storyOf(study, least);
  const outcome = isClose ? advice.effect : (story?.effect ?? effectOf(study, advice, story));
  const doubt = isClose ? 'close' : doubtOf(story, outcome, least);
  const needs = stake ? needsOf(view, stake) : [];
  const [told, room]: [Fact[], number] = [[], MOST_FACTS - needs.length];
  const fault = grounded(story?.fault, told, room);
  const effect = grounded(outcome, told, room);
  const sequel = grounded(story?.sequel, told, room);
  const facts = [...told, ...needs];
  const example = exampleOf(study, story, facts);
  const isEnding = view.hand.length <= ENDING && (story === undefined || advice.deed === 'lead');
  return {
    view,
    better: study.good.card,
    worse: study.bad.card,
    theme: story?.theme ?? (isEnding ? 'endings' : advice.theme),
    facts: facts.length > 0 ? facts : [{ fact: 'search', layouts: evidence.traces.length }],
    deed: deedOf(advice, story),
    ...(effect && { effect }),
    ...(fault && { fault }),
    ...(sequel && { sequel }),
    ...(stake && { stake }),
    ...(doubt && { doubt }),
    ...(example && { example }),
  };
}

/** Why `better`, which is the opinion's card or its equal, is better than the card that was weighed. */
export function explain({ view, seed, best }: Opinion, worse: Weighing, better: Card = best): Explanation {
  let chances: Chances | undefined;
  const read: Evidence['read'] = (card, seat) => (chances ??= chancesOf(view, seed))[card]?.[seat] ?? 0;
  const explainOn = (layouts: number): Explanation =>
    explainFrom(view, { traces: traceCards(view, [worse.card, better], { seed, layouts }), read }, worse);
  const explanation = explainOn(LAYOUTS);
  return explanation.example !== undefined || worse.verdict === 'fine'
    ? explanation
    : explainOn(MORE_LAYOUTS);
}
