// A mistake comes back as it was met, with the other hands hidden, and the review judges the new card as it did the old.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { afterRetry, unsolved, type Mistake } from '../../../../training/progress/mistakes.ts';
import type { Card } from '../../../../games/sueca/rules/cards.ts';
import { playCard } from '../../../../games/sueca/rules/deal.ts';
import { turnOf } from '../../../../games/sueca/rules/view.ts';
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
import { useSitting } from '../use-sitting.ts';
import { playerSeating } from './seating.ts';

interface Props {
  readonly mistake: Mistake;
  readonly onAnswer: (isRight: boolean, milliseconds: number) => void;
  readonly onNext: () => void;
}

function Again({ mistake: { deal }, onAnswer, onNext }: Props): VNode {
  const messages = inLanguage(webSuecaMessages).reviewing;
  const [since] = useState(() => performance.now());
  const [tried, setTried] = useState<{ card: Card; after: number }>();
  const review = useAnswer(useWorker(suecaEngine), tried?.card, (api) =>
    api.reviewLastCard(tried ? playCard(deal, tried.card) : deal),
  );
  const isRight = review?.verdict !== 'mistake';
  useEffect(() => review && tried && onAnswer(isRight, tried.after), [review]);
  const pick = (card: Card): void => setTried(tried ?? { card, after: performance.now() - since });
  return (
    <SeatView deal={deal} seating={playerSeating(turnOf(deal))} tried={tried?.card} onPick={pick}>
      <div role="status">
        {review === undefined && <p>{tried ? inLanguage(shellMessages).loading : messages.choose}</p>}
        {review && isRight && <b class="good">{messages.good}</b>}
        {review && !isRight && (
          <>
            <b class="bad">
              {messages.notBest} {inLanguage(suecaDrillMessages).comesBack}
            </b>
            <Finding review={review} />
          </>
        )}
      </div>
      {review && (
        <button ref={takeFocus} class="button primary" onClick={onNext}>
          {inLanguage(drillMessages).next}
        </button>
      )}
    </SeatView>
  );
}

export function MistakesScreen(): VNode {
  const messages = inLanguage(suecaDrillMessages);
  const { record } = useSitting('mistake');
  const waiting = unsolved(profile.value.mistakes);
  const [{ number, mistake }, setAsked] = useState({ number: 0, mistake: waiting[0] });

  function onAnswer(tried: Mistake, isRight: boolean, milliseconds: number): void {
    record([isRight], milliseconds, '');
    changeProfile({ mistakes: afterRetry(profile.value.mistakes, tried, isRight) });
  }

  return (
    <Frame title={inLanguage(drillMessages).names.mistake}>
      {mistake === undefined ? (
        <>
          <p>{messages.noMistakes}</p>
          <a ref={takeFocus} class="button primary" href={linkTo('partidas')}>
            {inLanguage(shellMessages).titles.partidas}
          </a>
        </>
      ) : (
        <>
          <b class="small">{messages.waiting(waiting.length)}</b>
          <Again
            key={number}
            mistake={mistake}
            onAnswer={(isRight, milliseconds) => onAnswer(mistake, isRight, milliseconds)}
            onNext={() => setAsked({ number: number + 1, mistake: waiting[0] })}
          />
        </>
      )}
    </Frame>
  );
}
