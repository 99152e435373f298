import './explanation.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Explanation } from '../../../games/sueca/coach/explanation.ts';
import { LESSON_TITLES } from '../../../messages/course/titles.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { passagesOf } from '../../../messages/sueca/explain/index.ts';
import type { Mood } from '../../../messages/sueca/explain/phrases.ts';
import { linkTo } from '../../app/router.ts';
import type { Seating } from '../../components/card-table/seating.ts';
import { CardText } from '../../components/card-text.tsx';
import { Icon } from '../../components/icon.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { BothLines } from './both-lines.tsx';

interface Props {
  readonly explanation: Explanation;
  readonly mood: Mood;
  readonly seating: Seating;
}

/** Why one card is better than another, with its example and its lesson a tap away. */
export function Explained({ explanation, mood, seating }: Props): VNode {
  const messages = inLanguage(coachMessages);
  const [isStepping, setStepping] = useState(false);
  const { example, theme, view } = explanation;
  return (
    <div class="explanation">
      {passagesOf(explanation, mood, { language: language.value, names: seating.names }).map(
        ({ point, text }) => (
          <p key={text} class={point}>
            <CardText text={text} />{' '}
          </p>
        ),
      )}
      <div class="further" aria-live="off">
        {example && (
          <button class="button compact" onClick={() => setStepping(true)}>
            <Icon name="cards" />
            {messages.example.open}
          </button>
        )}
        <a href={linkTo('curso', theme)}>{messages.lesson(inLanguage(LESSON_TITLES)[theme])}</a>
        {isStepping && example && (
          <BothLines view={view} example={example} seating={seating} onClose={() => setStepping(false)} />
        )}
      </div>
    </div>
  );
}
