// What the timed drills have in common: rounds of showing, asking and marking, and then a score.
import '../sum-race/stage.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { times } from '../../../core/lists.ts';
import { adaptRun, beginRound, markRound, voidRound, type Run } from '../../../training/progress/run.ts';
import { combine, totalsOf, type Totals } from '../../../training/progress/sittings.ts';
import { drillMessages, formatSeconds } from '../../../messages/training/drills.ts';
import { linkTo, route, useBackStep } from '../../app/router.ts';
import { takeFocus } from '../../components/focus.ts';
import { offerUndo } from '../../components/undo.tsx';
import { changeSettings } from '../../storage/progress.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import type { Plan } from './plan.ts';
import { StartButton } from './start-button.tsx';
import { isHit, recordRound, startRun, type Cell } from './under-way.ts';

interface Props<Round> {
  readonly plan: Plan<Round>;
  readonly run: Run;
  readonly cell: Cell<Run>;
}

function Score<Round>({ plan, run, cell }: Props<Round>): VNode {
  const [messages, totals] = [inLanguage(drillMessages), combine(run.played)];
  return (
    <>
      <h3 class="figure centred">{messages.score(totals.right, totals.answers)}</h3>
      {plan.adapts && run.settings.adapts && (
        <p class="centred">{messages.paceNow(formatSeconds(plan.interval, language.value))}</p>
      )}
      {plan.conclude?.(totals)}
      <div class="row even">
        <button ref={takeFocus} class="button primary" onClick={() => startRun(cell)}>
          {messages.again}
        </button>
        <a class="button" href={linkTo('treino', 'progresso')}>
          {messages.progress}
        </a>
      </div>
    </>
  );
}

function Stage<Round>({ plan, run, cell }: Props<Round>): VNode {
  const messages = inLanguage(drillMessages);
  const { phase, played, voids, calls, given, shownFor } = run;
  const isOver = played.length >= plan.rounds;
  const isWaiting = phase === 'ready' || phase === 'void' || phase === 'marked';
  const index = Math.min(played.length, plan.rounds - 1);
  const round = useMemo(() => plan.draw(index, voids), [index, voids]);
  const since = useRef(performance.now());
  // A frame or a tap may come before the redraw that the one before it asked for.
  const change = (next: (latest: Run) => Run): void => void (cell.value &&= next(cell.value));
  const onVoid = (): void => change(voidRound);
  useLayoutEffect(() => {
    if (phase === 'showing' && !plan.isSelfPaced) onVoid();
  }, []);

  /** Milliseconds since it was last asked. */
  function lap(): number {
    const before = since.current;
    since.current = performance.now();
    return since.current - before;
  }

  function start(): void {
    lap();
    plan.prepare?.();
    change((latest) => beginRound(latest, plan.show ? 'showing' : 'asking'));
  }

  function onCall(place: number, tag: number | null): void {
    change((latest) => ({
      ...latest,
      shownFor: latest.shownFor + lap(),
      calls: times(place + 1, (other) => (other === place ? tag : (latest.calls[other] ?? null))),
    }));
  }

  function onDone(): void {
    change((latest) => ({ ...latest, shownFor: latest.shownFor + lap(), phase: 'asking' }));
  }

  function onAnswer(answers: readonly number[]): void {
    if (cell.value?.phase !== 'asking') return;
    const marks = plan.mark(round, answers);
    const pace = plan.paceOf?.(round, shownFor, lap()) ?? plan.interval;
    const marked = markRound(run, answers, totalsOf(marks, pace));
    const adapts = run.settings.adapts && plan.adapts;
    const next = adapts ? adaptRun(marked, adapts.of, marks, adapts.range) : marked;
    cell.value = next;
    recordRound({ time: run.time, drill: plan.drill, detail: plan.detail }, next.played);
    if (adapts) changeSettings(adapts.of, { interval: next.settings[adapts.of].interval });
  }

  const onGiven = (answers: readonly number[]): void => change((latest) => ({ ...latest, given: answers }));
  return (
    <div class="stage panel stack">
      <div class="stack" role="status">
        {phase === 'void' && <p class="warn">{messages.voided}</p>}
        {phase === 'marked' && plan.review(plan.draw(played.length - 1, voids), run)}
        {isWaiting && !isOver && (
          <p class="centred intro">
            {phase === 'marked' && <small class="muted">{messages.round(index + 1, plan.rounds)}</small>}
            {plan.introduce(round)}
          </p>
        )}
      </div>
      {isWaiting && !isOver && (
        <StartButton
          label={phase === 'marked' ? messages.next : messages.go}
          interval={plan.interval}
          onStart={start}
        />
      )}
      {isWaiting && isOver && (
        <button
          ref={takeFocus}
          class="button primary"
          onClick={() => (cell.value = { ...run, phase: 'score' })}
        >
          {messages.finish}
        </button>
      )}
      {phase === 'showing' && plan.show?.(round, { onDone, onVoid }, { calls, shownFor, onCall })}
      {phase === 'asking' && plan.ask(round, { given, onGiven, onAnswer })}
      {phase === 'score' && <Score plan={plan} run={run} cell={cell} />}
    </div>
  );
}

function toneOf(round: Totals | undefined): string {
  return round === undefined ? '' : isHit(round) ? 'hit' : 'miss';
}

/** The way out is above the stage, away from the taps that a drill asks for. */
export function Rounds<Round>({ onLeave, ...props }: Props<Round> & { readonly onLeave: () => void }): VNode {
  const messages = inLanguage(drillMessages);
  const [{ rounds }, { played, phase, seed }] = [props.plan, props.run];
  const isOver = played.length >= rounds;
  return (
    <>
      <div class="row">
        <b class="small">{messages.round(played.length + Number(phase !== 'marked' && !isOver), rounds)}</b>
        <span class="marks grow" aria-hidden="true">
          {times(rounds, (index) => (
            <i key={index} class={toneOf(played[index])} />
          ))}
        </span>
        <button class="button compact" onClick={onLeave}>
          {isOver ? messages.change : messages.stop}
        </button>
      </div>
      <Stage key={seed} {...props} />
    </>
  );
}

/** Rounds that began at a drill's settings, to which Stop and Back lead. */
export function OwnRounds<Round>(props: Props<Round>): VNode {
  const { run, cell } = props;
  function stop(): void {
    const screen = linkTo(...route.value);
    cell.value = undefined;
    if (run.phase === 'score' || run.phase === 'ready') return;
    offerUndo(
      inLanguage(drillMessages).stopped,
      () => (cell.value = run),
      () => linkTo(...route.value) === screen && cell.value === undefined,
    );
  }
  useBackStep(true, stop);
  // A score that has been seen is not kept for the next visit.
  useEffect(
    () => () => {
      if (cell.value?.phase === 'score') cell.value = undefined;
    },
    [],
  );
  return <Rounds {...props} onLeave={stop} />;
}
