import type { VNode } from 'preact';
import { DEFAULT_SETTINGS, type Tournament } from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Bracket, Champions } from './views.tsx';

const EXAMPLE: Tournament = {
  name: '',
  pairs: ['Zé & Rui', 'Ana & Bia', 'Tó & Nuno', 'Lia & Gil'],
  settings: { ...DEFAULT_SETTINGS, format: 'knockout' },
  seed: '',
  withdrawals: [],
  rounds: [
    {
      stage: 'knockout',
      fixtures: [
        { a: 0, b: 3, outcome: [4, 1] },
        { a: 1, b: 2, outcome: [4, 3] },
      ],
    },
    { stage: 'knockout', fixtures: [{ a: 0, b: 1, outcome: [2, 4] }] },
  ],
};

/** What a tournament is for, shown while there is none. */
export function Introduction(): VNode {
  const { title, steps, example } = inLanguage(tournamentMessages).introduction;
  return (
    <section class="panel stack introduction">
      <h2>{title}</h2>
      <ol class="steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <figure class="stack example">
        <figcaption class="muted small">{example}</figcaption>
        <Bracket tournament={EXAMPLE} />
        <Champions tournament={EXAMPLE} />
      </figure>
    </section>
  );
}
