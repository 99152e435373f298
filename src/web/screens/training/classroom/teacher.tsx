import './teacher.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { secureRandom } from '../../../../core/random.ts';
import { drawSeed, formatExercise, type Exercise } from '../../../../training/drills/exercise.ts';
import { describeFlash, flashMessages } from '../../../../messages/training/flash-drill.ts';
import { linkTo, rewriteAddress } from '../../../app/router.ts';
import { Choice } from '../../../components/fields.tsx';
import { LinkBox } from '../../../components/link-box.tsx';
import { QrCode } from '../../../components/qr-code.tsx';
import { offerUndo } from '../../../components/undo.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Frame } from '../frame.tsx';
import { enterFullScreen } from './projector.tsx';

const SIZES = [5, 10, 20, 30, 50];

export function Teacher({ exercise: opened }: { readonly exercise: Exercise }): VNode {
  const messages = inLanguage(flashMessages);
  // Undefined once the screen has closed, which ends its offers to undo.
  const shown = useSignal<Exercise | undefined>(opened);
  useEffect(() => () => void (shown.value = undefined), []);
  const exercise = shown.value ?? opened;
  const link = formatExercise(exercise);
  const url = new URL(linkTo('treino', 'exercicio', link), location.href).href;

  // The address follows, to be bookmarked, without opening the screen anew and losing the focus.
  function change(changes: Partial<Exercise>): void {
    shown.value = { ...exercise, ...changes };
    rewriteAddress('treino', 'turma', formatExercise({ ...exercise, ...changes }));
  }

  // The class may already have the link of these sums.
  function drawOthers(): void {
    const seed = drawSeed(secureRandom());
    change({ seed });
    offerUndo(
      messages.redrawn,
      () => change({}),
      () => shown.value?.seed === seed,
    );
  }

  return (
    <Frame title={messages.exercise(exercise.seed)}>
      <p>
        <b>{describeFlash(exercise.settings, language.value)}</b>
        <br />
        <span class="muted small">{messages.classHelp}</span>
      </p>
      <Choice
        label={messages.sums}
        value={exercise.rounds}
        options={SIZES}
        name={String}
        onChange={(rounds) => change({ rounds })}
      />
      <div class="row even">
        <a class="button primary" href={linkTo('treino', 'projetor', link)} onClick={enterFullScreen}>
          {messages.project}
        </a>
        <a class="button" href={linkTo('treino', 'folha', link)}>
          {messages.sheet}
        </a>
      </div>
      <section key={url} class="panel stack pupils">
        <h3>{messages.pupils}</h3>
        <QrCode text={url} label={messages.qr} />
        <LinkBox url={url} label={messages.pupils} title={messages.exercise(exercise.seed)} />
      </section>
      <button class="button compact" onClick={drawOthers}>
        {messages.otherSums}
      </button>
    </Frame>
  );
}
