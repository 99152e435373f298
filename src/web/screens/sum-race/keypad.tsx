import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sumRaceMessages } from '../../../messages/sum-race.ts';
import { webGamesMessages } from '../../../messages/web-games.ts';
import { Form } from '../../components/fields.tsx';
import { takeFocus } from '../../components/focus.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage } from '../../state/settings.ts';

/** Its own keys, since a phone's keyboard would hide the board, and does not open unasked. */
export function Keypad({ onAnswer }: { readonly onAnswer: (sum: number) => void }): VNode {
  const labels = inLanguage(webGamesMessages);
  const [typed, setTyped] = useState('');
  const type = (text: string): string => text.replaceAll(/\D/g, '').slice(0, 3);
  const digits = (keys: string): VNode[] =>
    Array.from(keys, (digit) => (
      <button key={digit} type="button" class="button" onClick={() => setTyped(type(typed + digit))}>
        {digit}
      </button>
    ));
  return (
    <Form class="keypad" onSubmit={() => typed !== '' && onAnswer(Number(typed))}>
      <label class="row">
        <b>{inLanguage(sumRaceMessages).askSum}</b>
        <input
          ref={takeFocus}
          type="text"
          inputMode="none"
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => setTyped((currentTarget.value = type(currentTarget.value)))}
        />
      </label>
      {digits('12345')}
      <button
        type="button"
        class="button"
        aria-label={labels.race.erase}
        onClick={() => setTyped(typed.slice(0, -1))}
      >
        <Icon name="erase" />
      </button>
      {digits('67890')}
      <button class="button primary" aria-label={labels.check}>
        <Icon name="check" />
      </button>
    </Form>
  );
}
