// A mistake comes back as it was met, with the other hands hidden, and the review judges the new card as it did the old.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  afterRetry,
  keyOf,
  ofTheme,
  unsolved,
  type Mistake,
} from '../../../../training/progress/mistakes.ts';
import type { Theme } from '../../../../games/sueca/coach/themes.ts';
import { LESSON_TITLES } from '../../../../messages/course/titles.ts';
import { playCard } from '../../../../games/sueca/rules/deal.ts';
import { otherPair, pairOf, type Seat } from '../../../../games/sueca/rules/seats.ts';
import { turnOf, type Stakes } from '../../../../games/sueca/rules/view.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { shellMessages } from '../../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../../messages/sueca/screens.ts';
import { linkTo } from '../../../app/router.ts';
import { takeFocus } from '../../../components/focus.ts';
import { changeProfile, profile } from '../../../storage/progress.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { suecaEngine } from '../../../workers/start.ts';
import { useAnswer, useWorker } from '../../../workers/use-worker.ts';
import { Finding } from '../../review/finding.tsx';
import { SeatView } from '../../review/seat-view.tsx';
import { Frame } from '../frame.tsx';
import { playerSeating } from './seating.ts';
import { useChoice, type Choosing } from './use-choice.ts';

function MatchScore({
  stakes: { rules, score },
  seat,
}: {
  readonly stakes: Stakes;
  readonly seat: Seat;
}): VNode | null {
  const { games } = inLanguage(suecaDrillMessages);
  if (rules.fixedDeals !== undefined) return null;
  return (
    <p class="muted small">
      {games(score.games[pairOf(seat)], score.games[otherPair(pairOf(seat))], rules.target)}
    </p>
  );
}

function Again({
  mistake,
  tried,
  begin,
  choose,
  mark,
  next,
}: Choosing & { readonly mistake: Mistake }): VNode {
  const messages = inLanguage(webSuecaMessages).reviewing;
  const { deal, stakes } = mistake;
  const review = useAnswer(useWorker(suecaEngine), tried, (api) =>
    api.reviewLastCard(tried ? playCard(deal, tried) : deal, stakes),
  );
  const isRight = review?.verdict !== 'mistake';
  useEffect(begin, []);
  useEffect(() => {
    if (review && mark(isRight))
      changeProfile({ mistakes: afterRetry(profile.value.mistakes, mistake, isRight) });
  }, [review]);
  return (
    <SeatView deal={deal} seating={playerSeating(turnOf(deal))} tried={tried} onPick={choose}>
      {stakes && <MatchScore stakes={stakes} seat={turnOf(deal)} />}
      <div class="stack" role="status">
        {review === undefined && <p>{tried ? inLanguage(shellMessages).loading : messages.choose}</p>}
        {review && isRight && <b class="good">{messages.good}</b>}
        {review && !isRight && (
          <>
            <b class="bad">
              {messages.notBest} {inLanguage(suecaDrillMessages).comesBack}
            </b>
            <Finding review={review} seating={playerSeating(turnOf(deal))} />
          </>
        )}
      </div>
      {review && (
        <button ref={takeFocus} class="button primary" onClick={next}>
          {inLanguage(drillMessages).next}
        </button>
      )}
    </SeatView>
  );
}

/** With a theme, only the mistakes that its lesson teaches. */
export function MistakesScreen({ theme }: { readonly theme: Theme | undefined }): VNode {
  const messages = inLanguage(suecaDrillMessages);
  const { mistakes } = profile.value;
  const waiting = unsolved(ofTheme(mistakes, theme));
  const onward = theme ? 'nivel' : 'partidas';
  const choosing = useChoice('mistake', { subject: waiting[0] ? keyOf(waiting[0]) : '', detail: '' });
  const mistake = ofTheme(mistakes, theme).find((other) => keyOf(other) === choosing.subject);
  // The one that was open may be of another theme, or pushed out by newer mistakes.
  useEffect(() => {
    if (mistake === undefined) choosing.next();
  }, [mistake]);
  return (
    <Frame title={theme ? inLanguage(LESSON_TITLES)[theme] : inLanguage(drillMessages).names.mistake}>
      {mistake === undefined ? (
        <>
          <p>{theme ? messages.noneOfTheme : messages.noMistakes}</p>
          <a ref={takeFocus} class="button primary" href={linkTo(onward)}>
            {inLanguage(shellMessages).titles[onward]}
          </a>
        </>
      ) : (
        <>
          <b class="small">{messages.waiting(waiting.length)}</b>
          <Again key={choosing.turn} mistake={mistake} {...choosing} />
        </>
      )}
    </Frame>
  );
}
