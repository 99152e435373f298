// What the timed drills have in common: rounds of showing, asking and marking, and then a score.
import '../sum-race/stage.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Range } from '../../../core/checks.ts';
import { times } from '../../../core/lists.ts';
import { adaptPace } from '../../../training/drills/pace.ts';
import type { Paced } from '../../../training/progress/profile.ts';
import { combine, type Drill, type Totals } from '../../../training/progress/sittings.ts';
import { drillMessages, formatSeconds } from '../../../messages/training/drills.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { linkTo } from '../../app/router.ts';
import { takeFocus } from '../../components/focus.ts';
import { changeSettings, profile } from '../../storage/progress.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { StartButton } from './start-button.tsx';
import { useSitting } from './use-sitting.ts';

export interface Showing {
  readonly onDone: () => void;
  readonly onVoid: () => void;
}

export interface Marking {
  readonly marks: readonly boolean[];
  /** For the record, where it is not the plan's interval. */
  readonly pace?: number | undefined;
  readonly feedback: VNode;
}

export interface Asking {
  /** How long the round took to show, and how long the question has been up, in milliseconds. */
  readonly shownFor: number;
  readonly askedFor: () => number;
  readonly onMarked: (marking: Marking) => void;
}

export interface Plan<Round> {
  readonly drill: Drill;
  readonly detail: string;
  readonly rounds: number;
  /** Milliseconds an item, as it now stands. */
  readonly interval: number;
  /** Called again for a round that was void. */
  readonly draw: (index: number) => Round;
  readonly introduce: (round: Round) => string;
  /** Missing where the question is all there is. */
  readonly show: ((round: Round, showing: Showing) => VNode) | undefined;
  readonly ask: (round: Round, asking: Asking) => VNode;
  /** Missing where the pace is fixed. */
  readonly adapts?: { readonly of: Paced; readonly range: Range } | undefined;
  readonly conclude?: (totals: Totals) => ComponentChildren;
}

type Phase =
  | { readonly name: 'ready' | 'void' | 'score' }
  | { readonly name: 'showing'; readonly since: number }
  | { readonly name: 'asking'; readonly since: number; readonly shownFor: number }
  | { readonly name: 'marked'; readonly feedback: VNode };

interface Props<Round> {
  readonly plan: Plan<Round>;
  readonly onLeave: () => void;
}

function Sitting<Round>({ plan, onLeave, onAgain }: Props<Round> & { readonly onAgain: () => void }): VNode {
  const messages = inLanguage(drillMessages);
  const { rounds, record } = useSitting(plan.drill);
  const [round, setRound] = useState(() => plan.draw(0));
  const [phase, setPhase] = useState<Phase>({ name: 'ready' });
  const [totals, adapts] = [combine(rounds), profile.value.adapts && plan.adapts];
  const isOver = rounds.length === plan.rounds;
  const isWaiting = phase.name === 'ready' || phase.name === 'void' || phase.name === 'marked';

  function start(): void {
    const since = performance.now();
    setPhase(plan.show ? { name: 'showing', since } : { name: 'asking', since, shownFor: 0 });
  }

  function startAsking(shownSince: number): void {
    const since = performance.now();
    setPhase({ name: 'asking', since, shownFor: since - shownSince });
  }

  function onVoid(): void {
    setRound(plan.draw(rounds.length));
    setPhase({ name: 'void' });
  }

  function onMarked({ marks, pace = plan.interval, feedback }: Marking): void {
    record(marks, pace, plan.detail);
    if (adapts) changeSettings(adapts.of, { interval: adaptPace(plan.interval, marks, adapts.range) });
    if (rounds.length + 1 < plan.rounds) setRound(plan.draw(rounds.length + 1));
    setPhase({ name: 'marked', feedback });
  }

  const toneOf = (played: Totals | undefined): string =>
    played === undefined ? '' : played.right === played.answers ? 'hit' : 'miss';
  const number = rounds.length + Number(phase.name !== 'marked' && !isOver);
  return (
    <>
      <div class="row">
        <b class="small">{messages.round(number, plan.rounds)}</b>
        <span class="marks grow" aria-hidden="true">
          {times(plan.rounds, (index) => (
            <i key={index} class={toneOf(rounds[index])} />
          ))}
        </span>
      </div>
      <div class="stage panel stack">
        <div class="stack" role="status">
          {phase.name === 'void' && <p class="warn">{inLanguage(webGamesMessages).race.voided}</p>}
          {phase.name === 'marked' && phase.feedback}
          {isWaiting && !isOver && (
            <p class="centred intro">
              {phase.name === 'marked' && (
                <small class="muted">{messages.round(number + 1, plan.rounds)}</small>
              )}
              {plan.introduce(round)}
            </p>
          )}
        </div>
        {isWaiting && !isOver && (
          <StartButton
            label={phase.name === 'marked' ? messages.next : messages.go}
            interval={plan.interval}
            onStart={start}
          />
        )}
        {isWaiting && isOver && (
          <button ref={takeFocus} class="button primary" onClick={() => setPhase({ name: 'score' })}>
            {messages.finish}
          </button>
        )}
        {phase.name === 'showing' && plan.show?.(round, { onDone: () => startAsking(phase.since), onVoid })}
        {phase.name === 'asking' &&
          plan.ask(round, {
            shownFor: phase.shownFor,
            askedFor: () => performance.now() - phase.since,
            onMarked,
          })}
        {phase.name === 'score' && (
          <>
            <h3 class="figure centred">{messages.score(totals.right, totals.answers)}</h3>
            {adapts && (
              <p class="centred">{messages.paceNow(formatSeconds(plan.interval, language.value))}</p>
            )}
            {plan.conclude?.(totals)}
            <div class="row even">
              <button ref={takeFocus} class="button primary" onClick={onAgain}>
                {messages.again}
              </button>
              <a class="button" href={linkTo('treino', 'progresso')}>
                {messages.progress}
              </a>
            </div>
          </>
        )}
      </div>
      <button class="button compact" onClick={onLeave}>
        {isOver ? messages.change : messages.stop}
      </button>
    </>
  );
}

export function Rounds<Round>(props: Props<Round>): VNode {
  const [attempt, setAttempt] = useState(0);
  return (
    <Sitting key={`${attempt} ${props.plan.detail}`} {...props} onAgain={() => setAttempt(attempt + 1)} />
  );
}
