import './explanation.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Explanation } from '../../../games/sueca/coach/explanation.ts';
import { LESSON_TITLES } from '../../../messages/course/titles.ts';
import type { AnswerPassage } from '../../../messages/sueca/answer.ts';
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

function Further({ explanation, seating }: Omit<Props, 'mood'>): VNode {
  const messages = inLanguage(coachMessages);
  const [isStepping, setStepping] = useState(false);
  const { example, theme, view } = explanation;
  return (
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
  );
}

interface PassagesProps {
  readonly passages: readonly AnswerPassage[];
  readonly explanation: Explanation | undefined;
  readonly seating: Seating;
}

/** The coach's words, with the example and the lesson of their explanation a tap away. */
export function Passages({ passages, explanation, seating }: PassagesProps): VNode {
  return (
    <div class="explanation">
      {passages.map(({ point, text }) => (
        <p key={text} class={point}>
          <CardText text={text} />{' '}
        </p>
      ))}
      {explanation && <Further explanation={explanation} seating={seating} />}
    </div>
  );
}

/** Why one card is better than another. */
export function Explained({ explanation, mood, seating }: Props): VNode {
  const passages = passagesOf(explanation, mood, { language: language.value, names: seating.names });
  return <Passages passages={passages} explanation={explanation} seating={seating} />;
}
