import './conventions.css';
import type { VNode } from 'preact';
import { CONVENTIONS } from '../../games/sueca/bots/conventions.ts';
import { conventionMessages } from '../../messages/sueca/conventions.ts';
import { inLanguage } from '../storage/settings.ts';
import { CardText } from './card-text.tsx';

/** What level 4 promises its partner. Whoever shows it gives it its title. */
export function Conventions(): VNode {
  const { about, terms, rules } = inLanguage(conventionMessages);
  return (
    <>
      <p>{about}</p>
      <p class="muted small">{terms}</p>
      <dl class="conventions">
        {CONVENTIONS.map((convention) => (
          <div key={convention}>
            <dt>{rules[convention].name}</dt>
            <dd>{rules[convention].rule}</dd>
            <dd class="instance">
              <CardText text={rules[convention].example} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
