// Every fact, example and sentence of the coach, checked by a referee that shares no code with it.
import { describe, expect, test } from 'vitest';
import { shuffled } from '../src/core/draws.ts';
import { LANGUAGES } from '../src/core/language.ts';
import { times } from '../src/core/lists.ts';
import { seededRandom } from '../src/core/random.ts';
import { traceCards } from '../src/games/sueca/coach/evidence.ts';
import { explainFrom } from '../src/games/sueca/coach/explain.ts';
import { hintFor } from '../src/games/sueca/coach/hint.ts';
import { judgeCard } from '../src/games/sueca/coach/review.ts';
import { THEMES } from '../src/games/sueca/coach/themes.ts';
import { chooseCard } from '../src/games/sueca/index.ts';
import { dealAfter } from '../src/games/sueca/rules/deal.ts';
import { choicesOf, viewOf } from '../src/games/sueca/rules/view.ts';
import { describeBriefly, describeExplanation } from '../src/messages/sueca/explain/index.ts';
import { tableMessages } from '../src/messages/sueca/table.ts';
import { CLAIMS } from './support/coach/claims.ts';
import { NAMES, readAloud } from './support/coach/reader.ts';
import { average, fits, isTrue, pointsWon, tricksIn, worldOf } from './support/coach/referee.ts';
import { randomDeal } from './support/sueca.ts';

const MOODS = ['mistake', 'hint', 'praise'];
const dealOf = (seed) => randomDeal(`truth ${seed}`, 40, (view) => chooseCard(view, 1 + (seed % 2), seed));
const outcome = (futures) => average(futures, ({ tricks }) => pointsWon(tricks));

function caseOf(explanation, world, slack) {
  const { facts, stake } = explanation;
  const gain = outcome(world.lines.better) - outcome(world.lines.worse);
  return { explanation, world: { ...world, facts, stake, gain, slack } };
}

/** Any two cards of a position, the better of them explained on a few layouts, and checked on the very same. */
function anyTwoCards(view, seed) {
  const cards = shuffled(seededRandom(seed), choicesOf(view)).slice(0, 2);
  const drawn = traceCards(view, cards, { seed, layouts: 16 });
  const { lines } = worldOf(view, drawn);
  const isReversed = outcome(lines.worse) > outcome(lines.better);
  const traces = drawn.map((trace) => (isReversed ? { ...trace, lines: trace.lines.toReversed() } : trace));
  const world = worldOf(view, traces);
  const reaching = (line, points) =>
    average(world.lines[line], ({ tricks }) => Number(pointsWon(tricks) >= points));
  const atStake = [1, 120, 30, 91, 61, 60]
    .map((points) => ({
      points,
      played: reaching('worse', points),
      better: reaching('better', points),
      decidesMatch: view.play.length % 5 === 0,
    }))
    .find(({ played, better }) => better - played >= 0.15);
  const read = (card, seat) => average(world.lines.better, ({ holder }) => Number(holder(card) === seat));
  const verdict = atStake ? 'mistake' : 'fine';
  return caseOf(explainFrom(view, { traces, read }, { verdict, atStake }), world, 0);
}

/** What the product itself said, checked on layouts that it never saw. */
function onFreshLayouts(explanation) {
  const { view, worse, better } = explanation;
  const traces = traceCards(view, [worse, better], { seed: 'fresh', layouts: 600 });
  return caseOf(explanation, worldOf(view, traces), 0.17);
}

function isSoundExample({ explanation: { view, worse, better, example }, world }) {
  if (example === undefined) return world.gain < 1e-9;
  const [withWorse, withBetter] = [example.played, example.better].map((play) =>
    pointsWon(tricksIn(view, play)),
  );
  return (
    fits(view, example.hands, example.played) &&
    fits(view, example.hands, example.better) &&
    example.played[view.play.length] === worse &&
    example.better[view.play.length] === better &&
    withBetter > withWorse
  );
}

const where = ({ world }) => `${world.hand.join()} after ${world.play.join()}, trump ${world.trump}`;

/** One seat in five cases has a pronoun for a name, which a sentence cannot use. */
function voiceFor(language, place) {
  return {
    language,
    names: NAMES.map((name, seat) => (seat === place % 5 ? tableMessages[language].you : name)),
  };
}

function readAll(cases, language) {
  return cases.map((each, place) => {
    const voice = voiceFor(language, place);
    const text = describeExplanation(each.explanation, MOODS[place % 3], voice);
    return { ...each, text, voice, ...readAloud(text, each.world, voice) };
  });
}

const positions = times(140, dealOf).flatMap((deal, seed) =>
  times(36, (index) => viewOf(dealAfter(deal, index)))
    .filter((view) => choicesOf(view).length > 1)
    .map((view) => anyTwoCards(view, seed)),
);
const reviewed = times(3, dealOf).flatMap((deal) =>
  times(36, (index) => {
    const { explanation, praise } = judgeCard(deal, index);
    return (
      explanation ??
      praise ??
      (index % 9 === 4 ? hintFor(viewOf(dealAfter(deal, index))).explanation : undefined)
    );
  })
    .filter(Boolean)
    .map(onFreshLayouts),
);

describe.each([
  ['of any two cards', positions, 3000],
  ['of reviews and hints', reviewed, 10],
])('the explanations %s', (_, cases, fewest) => {
  test('rest on one to three true facts, and have a lesson', () => {
    const isSound = ({ explanation: { facts, theme }, world }) =>
      facts.length > 0 &&
      facts.length <= 3 &&
      THEMES.includes(theme) &&
      facts.every((fact) => isTrue(world, fact, world.slack));
    expect(cases.length).toBeGreaterThan(fewest);
    expect(
      cases.filter((each) => !isSound(each)).map((each) => [where(each), each.explanation.facts]),
    ).toEqual([]);
  });

  test('have an example that fits the view, is legal, and gains', () => {
    expect(cases.filter((each) => !isSoundExample(each)).map(where)).toEqual([]);
  });

  test.each(LANGUAGES)('are true in every clause, and state just their facts, in %s', (language) => {
    const inOrder = (facts) =>
      facts
        .flatMap((fact) => (fact.fact === 'search' ? [] : JSON.stringify(fact, Object.keys(fact).toSorted())))
        .toSorted();
    const faulty = readAll(cases, language).filter(
      ({ untrue, told, explanation }) =>
        untrue.length > 0 || inOrder(told).join() !== inOrder(explanation.facts).join(),
    );
    expect(faulty.slice(0, 8).map((each) => [where(each), each.text, each.untrue])).toEqual([]);
  });
});

test.each(LANGUAGES)('the line under the table is true too, in %s', (language) => {
  const untrue = positions
    .slice(0, 500)
    .flatMap(
      ({ explanation, world }, place) =>
        readAloud(describeBriefly(explanation, voiceFor(language, place)), world, voiceFor(language, place))
          .untrue,
    );
  expect(untrue).toEqual([]);
});

test('every claim that the coach can make was among those checked', () => {
  const made = new Set(readAll(positions, 'en').flatMap(({ claims }) => claims));
  expect(CLAIMS.filter((_, claim) => !made.has(claim)).map(([english]) => english)).toEqual([]);
});

test.each([
  ['a frequency', /\d(?= times in 10)/, (digit) => String(digit === '9' ? 5 : Number(digit) + 1)],
  ['a trick’s number', /(?<=in trick )[2-9]/, (digit) => String(digit - 1)],
  ['a count', /\d(?= trumps)/, (digit) => String(Number(digit) + 1)],
  ['a certainty', /,? \d times in 10(?=\.)/, () => ''],
])('the referee notices a change to %s', (_, part, change) => {
  const said = readAll(positions.slice(0, 400), 'en').filter(({ text }) => part.test(text));
  const missed = said.filter(
    ({ text, world, voice }) => readAloud(text.replace(part, change), world, voice).untrue.length === 0,
  );
  expect([said.length > 20, missed.map(({ text }) => text)]).toEqual([true, []]);
});
