import type { ComponentChildren, VNode } from 'preact';
import { drillMessages } from '../../../messages/training/drills.ts';
import { inLanguage } from '../../storage/settings.ts';

export function Verdict({ answer, given }: { readonly answer: string; readonly given: string }): VNode {
  const { right, wrong } = inLanguage(drillMessages);
  return (
    <h3 class={`centred ${answer === given ? 'good' : 'bad'}`}>
      {answer === given ? right : wrong(answer, given)}
    </h3>
  );
}

export interface Step {
  readonly item: ComponentChildren;
  readonly total: string;
  readonly isMarked?: boolean;
}

/** What was shown, replayed in turn with the total after each. */
export function Trail({ label, steps }: { readonly label: string; readonly steps: readonly Step[] }): VNode {
  return (
    <ol class="trail" aria-label={label} style={{ '--steps': steps.length }}>
      {steps.map(({ item, total, isMarked }, index) => (
        <li key={index} class={isMarked ? 'marked' : ''} style={{ '--step': index }}>
          {isMarked ? <mark>{item}</mark> : <span>{item}</span>} <b>{total}</b>
        </li>
      ))}
    </ol>
  );
}
