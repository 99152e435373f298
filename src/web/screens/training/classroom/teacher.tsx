import './teacher.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { secureRandom } from '../../../../core/random.ts';
import { formatExercise, SEEDS, type Exercise } from '../../../../games/drills/exercise.ts';
import { describeFlash, flashMessages } from '../../../../messages/flash-drill.ts';
import { webSuecaMessages } from '../../../../messages/web-sueca.ts';
import { linkTo } from '../../../app/router.ts';
import { Choice } from '../../../components/fields.tsx';
import { inLanguage, language } from '../../../state/settings.ts';
import { Frame } from '../frame.tsx';
import { enterFullScreen } from './projector.tsx';

const SIZES = [5, 10, 20, 30, 50];
const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

function QrCode({ url }: { readonly url: string }): VNode {
  const { data, size } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="class-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={inLanguage(flashMessages).qr}
    >
      <path d={squares.join('')} />
    </svg>
  );
}

function PupilsLink({ url }: { readonly url: string }): VNode {
  const [{ pupils }, messages] = [inLanguage(flashMessages), inLanguage(webSuecaMessages).challenge];
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');
  async function copy(): Promise<void> {
    field.current?.select();
    const isCopied = await (navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ) ?? document.execCommand('copy'));
    setStatus(isCopied ? messages.copied : messages.copyByHand);
  }
  return (
    <section class="panel stack">
      <h3>{pupils}</h3>
      <QrCode url={url} />
      <div class="row">
        <input ref={field} type="text" readOnly value={url} aria-label={pupils} />
        <button class="button" onClick={() => void copy()}>
          {messages.copy}
        </button>
      </div>
      <p role="status" class="muted small">
        {status} {LOOPBACK.test(location.hostname) && messages.localOnly}
      </p>
    </section>
  );
}

export function Teacher({ exercise: opened }: { readonly exercise: Exercise }): VNode {
  const messages = inLanguage(flashMessages);
  const [exercise, setExercise] = useState(opened);
  const link = formatExercise(exercise);
  const url = new URL(linkTo('treino', 'exercicio', link), location.href).href;

  // The address follows, to be bookmarked, without opening the screen anew and losing the focus.
  function change(changes: Partial<Exercise>): void {
    setExercise({ ...exercise, ...changes });
    history.replaceState(null, '', linkTo('treino', 'turma', formatExercise({ ...exercise, ...changes })));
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
      <PupilsLink key={url} url={url} />
      <button
        class="button compact"
        onClick={() => change({ seed: secureRandom().between(SEEDS.min, SEEDS.max) })}
      >
        {messages.otherSums}
      </button>
    </Frame>
  );
}
