import './rulebook.css';
import type { VNode } from 'preact';
import type { Rulebook } from '../../../../events/tournament/presets.ts';
import { describeRegulation } from '../../../../messages/events/regulation.ts';
import { language } from '../../../storage/settings.ts';

interface Props {
  readonly rulebook: Rulebook;
  readonly isOnline?: boolean | undefined;
}

export function PlainWords({ rulebook, isOnline }: Props): VNode {
  return (
    <dl class="plain-words">
      {describeRegulation(rulebook, language.value, isOnline).map(({ title, lines }) => (
        <div key={title}>
          <dt>{title}</dt>
          {lines.map((line, index) => (
            <dd key={index}>{line}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
