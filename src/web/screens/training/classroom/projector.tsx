import './projector.css';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { at, sum } from '../../../../core/lists.ts';
import { versioned } from '../../../../core/versioned.ts';
import { formatExercise, sumsOf, type Exercise } from '../../../../training/drills/exercise.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { describeFlash, flashMessages } from '../../../../messages/training/flash-drill.ts';
import { sumRaceMessages } from '../../../../messages/programs/sum-race.ts';
import { linkTo } from '../../../app/router.ts';
import { takeFocus } from '../../../components/focus.ts';
import { changeUndoably } from '../../../components/undo.tsx';
import { KeepAwake } from '../../../device/notes.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { tabValue } from '../../../storage/tab-value.ts';
import { Flash } from '../../sum-race/flash.tsx';
import { Replay } from '../flash/plan.tsx';
import { needsWarning, StartButton } from '../start-button.tsx';
import { AnswerKey } from './sheet.tsx';

const placeSchema = v.object({
  index: v.number(),
  phase: v.picklist(['ready', 'void', 'flashing', 'asking', 'answer', 'key']),
});
type Place = v.InferOutput<typeof placeSchema>;

const START: Place = { index: 0, phase: 'ready' };
/** By the exercise's link. */
const places = tabValue(
  versioned({ name: 'projector-places', schema: v.record(v.string(), placeSchema) }),
  {},
);

/** Where the browser refuses, or has no full screen, the view still fills its window. */
export function enterFullScreen(): void {
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

export function Projector({ exercise }: { readonly exercise: Exercise }): VNode {
  const [messages, shared] = [inLanguage(flashMessages), inLanguage(drillMessages)];
  const sums = useMemo(() => sumsOf(exercise), [exercise]);
  const link = formatExercise(exercise);
  const { index, phase } = places.value[link] ?? START;
  const setPlace = (place: Place): void => void (places.value = { ...places.value, [link]: place });
  const [numbers, { interval }] = [at(sums, index), exercise.settings];
  const enter = (next: Place['phase']): void => setPlace({ index, phase: next });
  const isReady = phase === 'ready' || phase === 'void';
  useLayoutEffect(() => {
    if (phase === 'flashing') enter('void');
  }, []);
  useEffect(() => leaveFullScreen, []);

  function forward(): void {
    if (isReady && !needsWarning(interval)) enter('flashing');
    if (phase === 'asking') enter('answer');
    if (phase === 'answer')
      setPlace(index + 1 < sums.length ? { index: index + 1, phase: 'ready' } : { index, phase: 'key' });
  }

  function back(): void {
    setPlace({ index: isReady ? Math.max(0, index - 1) : index, phase: 'ready' });
  }

  // A presenter's remote sends these keys.
  useLayoutEffect(() => {
    function onKey({ key, repeat }: KeyboardEvent): void {
      if (!repeat && (key === 'ArrowRight' || key === 'PageDown')) forward();
      if (!repeat && (key === 'ArrowLeft' || key === 'PageUp')) back();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <div class={`projector ${phase}`}>
      <div class="row wrap">
        <h1 class="grow">{phase === 'key' ? messages.answers : shared.round(index + 1, sums.length)}</h1>
        {document.fullscreenEnabled && (
          <button
            class="button compact"
            onClick={() => (document.fullscreenElement ? leaveFullScreen : enterFullScreen)()}
          >
            {messages.fullScreen}
          </button>
        )}
        <a class="button compact" href={linkTo('treino', 'turma', link)}>
          {messages.leave}
        </a>
      </div>
      <div class="wall">
        {phase === 'void' && <p class="warn">{shared.voided}</p>}
        {isReady && <p>{describeFlash(exercise.settings, language.value)}</p>}
        {phase === 'flashing' && (
          <Flash
            numbers={numbers}
            interval={interval}
            onDone={() => enter('asking')}
            onVoid={() => enter('void')}
          />
        )}
        {phase === 'asking' && <h2>{inLanguage(sumRaceMessages).askSum}</h2>}
        {phase === 'answer' && (
          <p class="solution" role="status">
            {sum(numbers)}
          </p>
        )}
        {phase === 'answer' && <Replay numbers={numbers} />}
        {phase === 'key' && <AnswerKey sums={sums} />}
        <KeepAwake isOn />
      </div>
      <div class="row remote">
        <button
          class="button"
          data-repeats={isReady || undefined}
          disabled={isReady && index === 0}
          onClick={back}
        >
          {isReady ? messages.previous : messages.repeat}
        </button>
        {phase === 'key' && (
          <button
            class="button"
            onClick={() => changeUndoably(places, { ...places.value, [link]: START }, messages.restarted)}
          >
            {messages.restart}
          </button>
        )}
        {isReady && <StartButton label={shared.go} interval={interval} onStart={forward} />}
        {(phase === 'asking' || phase === 'answer') && (
          <button ref={takeFocus} class="button primary" onClick={forward}>
            {phase === 'asking' ? messages.reveal : shared.next}
          </button>
        )}
      </div>
    </div>
  );
}
