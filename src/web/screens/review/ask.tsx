// "Why that card?": a deal's tricks to choose a bot's card from, and the coach's answer.
import './ask.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Question } from '../../../games/sueca/coach/answer.ts';
import { questionAt } from '../../../games/sueca/coach/question.ts';
import { trickNumberOf } from '../../../games/sueca/coach/verdict.ts';
import { suitOf } from '../../../games/sueca/rules/cards.ts';
import { tricksOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import { playsIn } from '../../../games/sueca/rules/trick.ts';
import { adviceMessages } from '../../../messages/sueca/advice.ts';
import { answerMessages, passagesOfAnswer } from '../../../messages/sueca/answer.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { useBackStep } from '../../app/router.ts';
import { arrange, faceOf } from '../../components/card-table/faces.ts';
import type { Seating } from '../../components/card-table/seating.ts';
import { CardTag } from '../../components/card.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { seatingOf, stakesIn, type SavedMatch } from '../../storage/matches.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { suecaEngine } from '../../workers/start.ts';
import type { SuecaEngine } from '../../workers/sueca.worker.ts';
import { useAnswer, useWorker, type Helper } from '../../workers/use-worker.ts';
import { Passages } from './explanation.tsx';

/** Unlike `takeFocus` it scrolls, since the list of tricks is taller than a phone. */
function bringFocus(element: HTMLElement | null): void {
  queueMicrotask(() => element?.focus());
}

interface TricksProps {
  readonly deal: Deal;
  readonly seating: Seating;
  /** The card that was asked about last. */
  readonly last: number | undefined;
  readonly onPick: (index: number) => void;
}

function Tricks({ deal, seating: { names, bots }, last, onPick }: TricksProps): VNode {
  const advice = inLanguage(adviceMessages);
  return (
    <ol class="askable">
      {tricksOf(deal).done.map((trick) => (
        <li key={trick.cards[0]}>
          {playsIn([trick]).map(({ seat, card }) => {
            const index = deal.play.indexOf(card);
            const face = [<small key="name">{names[seat]}</small>, <CardTag key="card" {...faceOf(card)} />];
            return bots?.includes(seat) ? (
              <button key={card} ref={index === last ? bringFocus : null} onClick={() => onPick(index)}>
                <span class="unseen">{advice.trick(trickNumberOf(index))} </span>
                {face}
              </button>
            ) : (
              <span key={card}>{face}</span>
            );
          })}
        </li>
      ))}
    </ol>
  );
}

interface ReplyProps {
  readonly question: Question;
  readonly seating: Seating;
  readonly engine: Helper<SuecaEngine>;
}

function Reply({ question, seating, engine }: ReplyProps): VNode {
  const { view, card } = question;
  const { names } = seating;
  const { onTable, hand } = inLanguage(coachMessages).reading;
  const answer = useAnswer(engine, card, (api) => api.answerFor(question));
  const down = playsIn([tricksOf(view).current]);
  return (
    <>
      <h3 ref={bringFocus} tabIndex={-1} class="asked">
        {inLanguage(adviceMessages).trick(trickNumberOf(view.play.length))} · {names[view.seat]}{' '}
        <CardTag {...faceOf(card)} />
      </h3>
      <dl class="known baize">
        <dt>{inLanguage(tableMessages).trump}</dt>
        <dd>
          <CardTag {...faceOf(view.trump)} />
        </dd>
        {down.length > 0 && <dt>{onTable}</dt>}
        {down.length > 0 && (
          <dd>
            {down.map((play) => (
              <span key={play.card}>
                <small>{names[play.seat]}</small> <CardTag {...faceOf(play.card)} />
              </span>
            ))}
          </dd>
        )}
        <dt>{hand}</dt>
        <dd>
          {arrange(view.hand, suitOf(view.trump)).map((held) => (
            <CardTag key={held} {...faceOf(held)} />
          ))}
        </dd>
      </dl>
      <div aria-live="polite">
        {answer ? (
          <Passages
            passages={passagesOfAnswer(answer, { language: language.value, names })}
            explanation={answer.explanation}
            seating={seating}
          />
        ) : (
          <p class="muted">{inLanguage(answerMessages).thinking}</p>
        )}
      </div>
    </>
  );
}

interface Props {
  readonly saved: SavedMatch;
  /** A finished deal of the match, and its number from 1. */
  readonly deal: Deal;
  readonly number: number;
  /** The card to begin with. Without it, one is chosen from the tricks. */
  readonly first?: number | undefined;
}

function AskDialog({ saved, deal, number, first, onClose }: Props & { readonly onClose: () => void }): VNode {
  const [messages, seating, engine] = [inLanguage(answerMessages), seatingOf(saved), useWorker(suecaEngine)];
  const [index, setIndex] = useState(first);
  const [stage, setStage] = useState<'opened' | 'choosing' | 'chosen'>('opened');
  useBackStep(stage === 'chosen', () => setStage('choosing'));
  return (
    <Dialog title={messages.title} onClose={onClose}>
      {index === undefined || stage === 'choosing' ? (
        <>
          <p class="muted small">{messages.choose}</p>
          <Tricks
            deal={deal}
            seating={seating}
            last={index}
            onPick={(picked) => (setIndex(picked), setStage('chosen'))}
          />
        </>
      ) : (
        <>
          <Reply
            question={questionAt(deal, index, stakesIn(saved, number), saved.match.players)}
            seating={seating}
            engine={engine}
          />
          <button class="button" onClick={() => setStage('choosing')}>
            {messages.another}
          </button>
        </>
      )}
    </Dialog>
  );
}

/** Shows nothing where no bot sat. */
export function AskWhy({ isCompact, ...props }: Props & { readonly isCompact?: boolean }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (!seatingOf(props.saved).bots?.length) return null;
  return (
    <>
      <button class={`button ${isCompact ? 'compact' : ''}`} onClick={() => setOpen(true)}>
        {inLanguage(answerMessages).ask}
      </button>
      {isOpen && <AskDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
