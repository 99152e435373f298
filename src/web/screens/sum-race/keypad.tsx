import './keypad.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { decimalMark } from '../../../core/language.ts';
import { parseAnswer } from '../../../training/drills/answer.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { Form, Problem } from '../../components/fields.tsx';
import { takeFocus } from '../../components/focus.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage, language } from '../../storage/settings.ts';

const MAX_TYPED = 12;

interface Props {
  readonly onAnswer: (answer: number) => void;
  /** Without it, the sum is asked for. */
  readonly question?: string;
  /** Adds a key for the sign, and then one for a half. */
  readonly keys?: 'digits' | 'sign' | 'halves';
}

/** Its own keys, since a phone's keyboard would hide the board, and does not open unasked. */
export function Keypad({ onAnswer, question, keys = 'digits' }: Props): VNode {
  const labels = inLanguage(webGamesMessages);
  const [typed, setTyped] = useState('');
  const [isUnreadable, setUnreadable] = useState(false);

  function type(text: string): void {
    setTyped(text.slice(0, MAX_TYPED));
    setUnreadable(false);
  }

  function submit(): void {
    const answer = parseAnswer(typed, language.value);
    if (answer !== undefined) onAnswer(answer);
    else setUnreadable(typed !== '');
  }

  const key = (face: string | VNode, text: string, label?: string, kind = ''): VNode => (
    <button type="button" class={`button ${kind}`} aria-label={label} data-repeats onClick={() => type(text)}>
      {face}
    </button>
  );
  const digits = (faces: string): VNode[] => Array.from(faces, (digit) => key(digit, typed + digit));
  const negated = /^[-−]/.test(typed) ? typed.slice(1) : `−${typed.replace(/^\+/, '')}`;
  const halved = `${typed.replace(/[.,].*/, '')}${decimalMark(language.value)}5`;
  return (
    <Form class={`keypad ${keys}`} onSubmit={submit}>
      <label class="row">
        <b>{question ?? inLanguage(sumRaceMessages).askSum}</b>
        <input
          ref={takeFocus}
          type="text"
          inputMode="none"
          autocomplete="off"
          maxLength={MAX_TYPED}
          value={typed}
          aria-invalid={isUnreadable}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      {digits('12345')}
      {key(<Icon name="erase" />, typed.slice(0, -1), labels.race.erase)}
      {digits('67890')}
      {keys !== 'digits' && key('+ / −', negated, labels.race.sign, 'extra')}
      {keys === 'halves' && key('½', halved, labels.race.half, 'extra')}
      <button class="button primary" aria-label={labels.check}>
        <Icon name="check" />
      </button>
      <Problem text={isUnreadable ? labels.race.notANumber(typed) : undefined} />
    </Form>
  );
}
