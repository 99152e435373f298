import './review.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { at } from '../../../core/lists.ts';
import { whole } from '../../../core/schemas.ts';
import { versioned } from '../../../core/versioned.ts';
import { mistakesIn } from '../../../training/progress/mistakes.ts';
import { isWatched } from '../../../games/sueca/bots/seating.ts';
import { DECK_SIZE } from '../../../games/sueca/rules/cards.ts';
import { dealAfter, type Deal } from '../../../games/sueca/rules/deal.ts';
import { hasCards, outcomeOf } from '../../../games/sueca/rules/match.ts';
import { pairOf } from '../../../games/sueca/rules/seats.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { turnOf, viewOf } from '../../../games/sueca/rules/view.ts';
import { adviceMessages, labelOf } from '../../../messages/sueca/advice.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { CardTag } from '../../components/card.tsx';
import { Choice } from '../../components/fields.tsx';
import { matches, seatingOf, stakesIn, type SavedMatch } from '../../storage/matches.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { tabValue } from '../../storage/tab-value.ts';
import { faceOf, nameOf } from '../../components/card-table/faces.ts';
import { PractiseMistakes } from '../training/sueca/practise.tsx';
import { AskWhy } from './ask.tsx';
import { Chart } from './chart.tsx';
import { Finding } from './finding.tsx';
import { Lists } from './lists.tsx';
import { OpenHands } from './open-hands.tsx';
import { Reading } from './reading.tsx';
import { Retry } from './retry.tsx';
import { Stepper } from './stepper.tsx';
import { useReviews } from './use-reviews.ts';

/** Where this tab stands in the deal that it last reviewed, which is known by its play. */
const place = tabValue(
  versioned({
    name: 'review-place',
    schema: v.object({ deal: v.string(), index: whole(0, DECK_SIZE - 1), isReading: v.boolean() }),
  }),
  { deal: '', index: 0, isReading: false },
);

/** Where the last button leads. */
interface Onward {
  readonly href: string;
  readonly label: string;
}

interface Props {
  readonly saved: SavedMatch;
  readonly deal: Deal;
  /** From 1. */
  readonly number: number;
  readonly onward: Onward;
}

function Review({ saved, deal, number, onward }: Props): VNode {
  const stakes = stakesIn(saved, number);
  const [messages, advice, { reading }] = [
    inLanguage(webSuecaMessages).reviewing,
    inLanguage(adviceMessages),
    inLanguage(coachMessages),
  ];
  const start = { deal: deal.play.join(), index: 0, isReading: false };
  const here = place.value.deal === start.deal ? place.value : start;
  const { index, isReading } = here;
  const reviews = useReviews(deal, stakes, index);
  const [isEveryone, setEveryone] = useState(false);
  const [retried, setRetried] = useState<number>();
  const board = useRef<HTMLDivElement>(null);
  const seating = seatingOf(saved);
  const { seat, names } = seating;
  const [before, card] = [dealAfter(deal, index), at(deal.play, index)];
  const review = reviews.find((found) => found.index === index);
  const listed = reviews.filter((found) => isEveryone || found.seat === seat);
  const solved = reviews.filter((found) => 'openLoss' in found);
  const complete = { mistake: reviews.length === DECK_SIZE, luck: solved.length === DECK_SIZE };
  const progress = complete.mistake
    ? messages.solving(solved.length, DECK_SIZE)
    : messages.working(reviews.length, DECK_SIZE);
  const heading = `${advice.trick(trickNumberOf(index))} · ${names[turnOf(before)]}`;
  const marks = { played: card, advised: review?.explanation?.better, seating };

  function goTo(wanted: number): void {
    place.value = { ...here, index: Math.max(0, Math.min(DECK_SIZE - 1, wanted)) };
  }

  function show(wanted: number): void {
    setRetried(undefined);
    goTo(wanted);
    board.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <div class="page wide split review">
      <div class="walk">
        <div ref={board} class="review-board">
          <Choice
            label={reading.show}
            value={isReading}
            options={[false, true]}
            name={(option) => (option ? reading.known : reading.open)}
            onChange={(chosen) => (place.value = { ...here, isReading: chosen })}
          />
          {isReading ? (
            <Reading
              {...marks}
              view={viewOf(before, undefined, stakes.rules, stakes.score)}
              hands={deal.hands}
            />
          ) : (
            <OpenHands {...marks} deal={before} />
          )}
        </div>
        <section class="panel stack step">
          <div aria-live="polite">
            <h2>
              {heading} <CardTag {...faceOf(card)} />{' '}
              {review && (
                <span class={`verdict ${review.praise ? 'praise' : review.verdict}`}>
                  {labelOf(review, language.value)}
                </span>
              )}
            </h2>
            {review && <Finding key={index} review={review} seating={seating} />}
          </div>
          {!review && <p class="muted">{progress}</p>}
          <div class="row even">
            <button class="button compact" onClick={() => setRetried(index)}>
              {messages.tryAgain}
            </button>
            <AskWhy
              saved={saved}
              deal={deal}
              number={number}
              first={seating.bots?.includes(turnOf(before)) ? index : undefined}
              isCompact
            />
          </div>
          {!isReading && <p class="muted small">{messages.values}</p>}
        </section>
        <Stepper
          index={index}
          description={`${heading} · ${nameOf(card)}`}
          mistakes={listed.flatMap((found) => (found.verdict === 'mistake' ? [found.index] : []))}
          isComplete={complete.mistake}
          onMove={goTo}
          onShow={show}
        />
      </div>
      <figure>
        <figcaption class="muted small">{complete.luck ? messages.chart : progress}</figcaption>
        <Chart reviews={solved} us={pairOf(seat)} index={index} label={messages.chart} onPick={show} />
      </figure>
      <div class="stack">
        <Choice
          label={messages.whose}
          value={isEveryone}
          options={[false, true]}
          name={(all) => (all ? messages.everyone : names[seat])}
          onChange={setEveryone}
        />
        <Lists
          reviews={listed}
          complete={complete}
          names={isEveryone ? names : undefined}
          onShow={show}
          onRetry={setRetried}
        />
        {!isWatched(saved.match) && (
          <PractiseMistakes found={mistakesIn(deal, reviews, seat, stakes)} player={saved.profile} />
        )}
        <a class="button" href={linkTo('nivel')}>
          {inLanguage(shellMessages).titles.nivel}
        </a>
        <a class="button primary" href={onward.href}>
          {onward.label}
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

/** The review of a match's deal, by its `number` from 1. */
export function DealReview({ saved, number, onward }: Omit<Props, 'deal'>): VNode {
  const messages = inLanguage(webSuecaMessages);
  const deal = saved.match.deals[number - 1];
  if (deal === undefined) return <p class="page">{messages.history.missing}</p>;
  if (!hasCards(deal) || outcomeOf(deal) === undefined)
    return <p class="page">{messages.reviewing.unfinished}</p>;
  return <Review key={deal.play.join()} saved={saved} deal={deal} number={number} onward={onward} />;
}

export function Screen({ params: [id = '', number] }: ScreenProps): VNode | null {
  const stored = matches.get(id);
  if (stored.isLoading) return null;
  if (stored.value === undefined) return <p class="page">{inLanguage(webSuecaMessages).history.missing}</p>;
  const onward = { href: linkTo('sueca', id), label: inLanguage(shellMessages).resume };
  return <DealReview saved={stored.value} number={Number(number)} onward={onward} />;
}
