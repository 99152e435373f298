import './review.css';
import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { mistakesIn } from '../../../training/progress/mistakes.ts';
import { isWatched } from '../../../games/sueca/bots/seating.ts';
import { DECK_SIZE } from '../../../games/sueca/rules/cards.ts';
import { dealAfter, type Deal } from '../../../games/sueca/rules/deal.ts';
import { hasCards, outcomeOf } from '../../../games/sueca/rules/match.ts';
import { pairOf } from '../../../games/sueca/rules/seats.ts';
import {
  reviewOf,
  trickNumberOf,
  type CardReview,
  type Judgement,
  type Swing,
} from '../../../games/sueca/coach/verdict.ts';
import { stakesOf, turnOf, viewOf, type Stakes } from '../../../games/sueca/rules/view.ts';
import { adviceMessages, labelOf } from '../../../messages/sueca/advice.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { CardTag } from '../../components/card.tsx';
import { Choice } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { challengeOf, matches, seatingOf, type SavedMatch } from '../../storage/matches.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { faceOf } from '../../components/card-table/faces.ts';
import { PractiseMistakes } from '../training/sueca/practise.tsx';
import { Chart } from './chart.tsx';
import { Finding } from './finding.tsx';
import { Lists } from './lists.tsx';
import { OpenHands } from './open-hands.tsx';
import { Reading } from './reading.tsx';
import { Retry } from './retry.tsx';

/** The cards judged so far, in order of play, each with its exact values once those have come. */
function useReviews(deal: Deal, stakes: Stakes): readonly (Judgement | CardReview)[] {
  const [judgements, setJudgements] = useState<readonly Judgement[]>([]);
  const [swings, setSwings] = useState<Readonly<Record<number, Swing>>>({});
  const onJudged = (judgement: Judgement): void => setJudgements((earlier) => [...earlier, judgement]);
  const onSolved = (index: number, swing: Swing): void =>
    setSwings((later) => ({ ...later, [index]: swing }));
  useAnswer(useWorker(suecaEngine), 'whole deal', (api) =>
    api.review(deal, proxy(onJudged), proxy(onSolved), stakes),
  );
  return judgements.map((judgement) => {
    const swing = swings[judgement.index];
    return swing ? reviewOf(judgement, swing) : judgement;
  });
}

interface Props {
  readonly id: string;
  readonly saved: SavedMatch;
  readonly deal: Deal;
  readonly stakes: Stakes;
}

function Review({ id, saved, deal, stakes }: Props): VNode {
  const [messages, advice, words] = [
    inLanguage(webSuecaMessages).reviewing,
    inLanguage(adviceMessages),
    inLanguage(tableMessages),
  ];
  const reviews = useReviews(deal, stakes);
  const [isReading, setReading] = useState(false);
  const { reading } = inLanguage(coachMessages);
  const [index, setIndex] = useState(0);
  const [retried, setRetried] = useState<number>();
  const board = useRef<HTMLDivElement>(null);
  const seating = seatingOf(saved);
  const { seat, names } = seating;
  const [before, card] = [dealAfter(deal, index), at(deal.play, index)];
  const review = reviews.find((found) => found.index === index);
  const solved = reviews.filter((found) => 'openLoss' in found);
  const complete = { mistake: reviews.length === DECK_SIZE, luck: solved.length === DECK_SIZE };
  const progress = complete.mistake
    ? messages.solving(solved.length, DECK_SIZE)
    : messages.working(reviews.length, DECK_SIZE);
  const goTo = (wanted: number): void => setIndex(Math.max(0, Math.min(DECK_SIZE - 1, wanted)));

  function show(wanted: number): void {
    setRetried(undefined);
    goTo(wanted);
    board.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div class="page wide split review">
      <div ref={board} class="stack">
        <figure>
          <figcaption class="muted small">{complete.luck ? messages.chart : progress}</figcaption>
          <Chart reviews={solved} us={pairOf(seat)} index={index} label={messages.chart} onPick={goTo} />
          <div class="row">
            <button
              class="icon-button"
              data-repeats
              aria-label={messages.previous}
              onClick={() => goTo(index - 1)}
            >
              <Icon name="back" />
            </button>
            <input
              type="range"
              min={1}
              max={DECK_SIZE}
              value={index + 1}
              aria-label={messages.position}
              onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber - 1)}
            />
            <button
              class="icon-button"
              data-repeats
              aria-label={messages.next}
              onClick={() => goTo(index + 1)}
            >
              <Icon name="forward" />
            </button>
          </div>
        </figure>
        <Choice
          label={reading.show}
          value={isReading}
          options={[false, true]}
          name={(option) => (option ? reading.known : reading.open)}
          onChange={setReading}
        />
        {isReading ? (
          <Reading view={viewOf(before, undefined, stakes.rules, stakes.score)} seating={seating} />
        ) : (
          <OpenHands deal={before} played={card} seating={seating} />
        )}
      </div>
      <div class="stack">
        <section class="panel stack step">
          <div aria-live="polite">
            <h2>
              {advice.trick(trickNumberOf(index))} · {names[turnOf(before)]} <CardTag {...faceOf(card)} />{' '}
              {review && (
                <span class={`verdict ${review.praise ? 'praise' : review.verdict}`}>
                  {labelOf(review, language.value)}
                </span>
              )}
            </h2>
            {review && <Finding key={index} review={review} seating={seating} />}
          </div>
          <button class="button compact" onClick={() => setRetried(index)}>
            {messages.tryAgain}
          </button>
          <p class="muted small">
            {words.trump} <CardTag {...faceOf(deal.trump)} />
            {!isReading && ` · ${messages.values}`}
          </p>
        </section>
        <Lists reviews={reviews} complete={complete} seating={seating} onShow={show} onRetry={setRetried} />
        {!isWatched(saved.match) && (
          <PractiseMistakes found={mistakesIn(deal, reviews, seat)} player={saved.profile} />
        )}
        <a class="button primary" href={linkTo('sueca', id)}>
          {inLanguage(shellMessages).resume}
        </a>
      </div>
      {retried !== undefined && (
        <Retry
          deal={dealAfter(deal, retried)}
          stakes={stakes}
          seating={seating}
          onClose={() => setRetried(undefined)}
          onReveal={() => show(retried)}
        />
      )}
    </div>
  );
}

export function Screen({ params: [id = '', number] }: ScreenProps): VNode | null {
  const messages = inLanguage(webSuecaMessages);
  const stored = matches.get(id);
  const saved = stored.value;
  const deal = saved?.match.deals[Number(number) - 1];
  if (stored.isLoading) return null;
  if (saved === undefined || deal === undefined) return <p class="page">{messages.history.missing}</p>;
  if (!hasCards(deal) || outcomeOf(deal) === undefined)
    return <p class="page">{messages.reviewing.unfinished}</p>;
  const stakes = challengeOf(saved) ?? stakesOf(saved.match, Number(number) - 1);
  return (
    <Review
      key={deal.play.join()}
      id={id}
      saved={saved}
      deal={deal}
      stakes={{ rules: stakes.rules, score: stakes.score }}
    />
  );
}
