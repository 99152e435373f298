import './trials.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { times } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import { whole } from '../../../core/schemas.ts';
import { excerpt } from '../../../core/text.ts';
import { versioned } from '../../../core/versioned.ts';
import {
  decipher,
  encipher,
  formatBinary,
  judgeAnswer,
  newAttempt,
  questionsOf,
  type Attempt,
  type Question,
} from '../../../games/trials/index.ts';
import { trialsMessages } from '../../../messages/programs/trials.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { BitLamp } from '../../components/bit-lamp.tsx';
import { Form, TextField } from '../../components/fields.tsx';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { playSound } from '../../device/sound.ts';
import { storedDraw } from '../../storage/drawn.ts';
import { update } from '../../storage/stored.ts';
import { Wheel } from './wheel.tsx';

const BITS = 8;

const schema = v.object({
  attempt: v.object({
    message: v.string(),
    shift: whole(1, 93),
    toBinary: whole(0, 255),
    toDecimal: whole(0, 255),
  }),
  passed: whole(0, 3),
  hasFailed: v.boolean(),
});

function nextVisitor(previous?: Attempt): v.InferOutput<typeof schema> {
  return { attempt: newAttempt(secureRandom(), previous), passed: 0, hasFailed: false };
}

const visit = storedDraw(versioned({ name: 'trials', schema }), nextVisitor);

function Bits({
  value,
  onChange,
}: {
  readonly value: number;
  readonly onChange?: (value: number) => void;
}): VNode {
  const { bit } = inLanguage(webGamesMessages).trials;
  return (
    <div class="switches">
      {times(BITS, (place) => 1 << (BITS - 1 - place)).map((worth) => (
        <BitLamp
          key={worth}
          label={bit(worth)}
          caption={worth}
          isOn={(value & worth) !== 0}
          onToggle={onChange && (() => onChange(value ^ worth))}
        />
      ))}
    </div>
  );
}

function Test({ question }: { readonly question: Question }): VNode {
  const [messages, labels] = [inLanguage(trialsMessages), inLanguage(webGamesMessages)];
  const [typed, setTyped] = useState('');
  const [dial, setDial] = useState(0);
  const [problem, setProblem] = useState('');
  const { kind, shown } = question;

  function check(): void {
    const verdict = judgeAnswer(question, kind === 'to-binary' ? formatBinary(dial) : typed, language.value);
    if (!verdict.ok) return setProblem(messages.problems[verdict.problem](excerpt(typed)));
    update(visit, verdict.value ? { passed: visit.value.passed + 1 } : { hasFailed: true });
    playSound(verdict.value ? 'right' : 'wrong');
  }

  return (
    <Form onSubmit={check}>
      <h2 ref={takeFocus} tabIndex={-1}>
        {messages.questions[kind]('')}
        <span class={`shown mono ${kind}`}>{shown}</span>
      </h2>
      {kind === 'cipher' && (
        <>
          <Wheel shift={dial} onChange={setDial} />
          <output class="shown mono cipher">{decipher(shown, dial)}</output>
          <p class="muted small">{labels.trials.turn}</p>
        </>
      )}
      {kind === 'to-binary' ? <Bits value={dial} onChange={setDial} /> : null}
      {kind === 'to-decimal' && <Bits value={visit.value.attempt.toDecimal} />}
      {kind !== 'to-binary' && (
        <TextField
          label={labels.trials.answer}
          value={typed}
          numeric={kind === 'to-decimal'}
          problem={problem}
          onChange={setTyped}
        />
      )}
      <button class="button primary">{labels.check}</button>
    </Form>
  );
}

function OwnText(): VNode {
  const labels = inLanguage(webGamesMessages).trials;
  const [text, setText] = useState('Bem-vindo Boa sorte!');
  const [shift, setShift] = useState(3);
  return (
    <details>
      <summary>{labels.own}</summary>
      <div class="stack">
        <TextField label={labels.text} value={text} onChange={setText} />
        <Wheel shift={shift} onChange={setShift} />
        <output class="shown mono cipher">{encipher(text, shift)}</output>
      </div>
    </details>
  );
}

export function Screen(): VNode {
  const [messages, labels] = [inLanguage(trialsMessages), inLanguage(webGamesMessages).trials];
  const { attempt, passed, hasFailed } = visit.value;
  const questions = questionsOf(attempt);
  const question = questions[passed];
  return (
    <div class="page stack">
      <ol class="trial-steps">
        {questions.map(({ kind }, index) => (
          <li key={kind} class={index < passed ? 'passed' : ''} aria-current={index === passed && 'step'}>
            {labels.steps[kind]}
          </li>
        ))}
      </ol>
      {question && !hasFailed ? (
        <Test key={`${attempt.message}${passed}`} question={question} />
      ) : (
        <div class="panel stack centred">
          <h2 ref={takeFocus} tabIndex={-1} class={question ? 'bad' : 'good'}>
            {question ? messages.refused(question.answer) : messages.admitted}
          </h2>
          <button class="button primary" onClick={() => (visit.value = nextVisitor(attempt))}>
            {labels.nextVisitor}
          </button>
        </div>
      )}
      <OwnText />
    </div>
  );
}
