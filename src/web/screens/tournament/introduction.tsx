import type { VNode } from 'preact';
import { boardOf } from '../../../events/tournament/board.ts';
import { DEFAULT_SETTINGS, NO_EXTRAS, type Tournament } from '../../../events/tournament/model.ts';
import { entrantNamed } from '../../../events/tournament/names.ts';
import { DEFAULT_REGULATION } from '../../../events/tournament/regulation.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { inLanguage } from '../../storage/settings.ts';
import { Bracket, Champions } from './board/fixtures.tsx';

const EXAMPLE: Tournament = {
  name: '',
  pairs: ['Zé & Rui', 'Ana & Bia', 'Tó & Nuno', 'Lia & Gil'].map(entrantNamed),
  regulation: DEFAULT_REGULATION,
  groups: [[0, 1, 2, 3]],
  settings: { ...DEFAULT_SETTINGS, format: 'knockout' },
  seed: '',
  ...NO_EXTRAS,
  rounds: [
    {
      stage: 'knockout',
      fixtures: [
        { a: 0, b: 3, outcome: { score: [4, 1] } },
        { a: 1, b: 2, outcome: { score: [4, 3] } },
      ],
    },
    { stage: 'knockout', fixtures: [{ a: 0, b: 1, outcome: { score: [2, 4] } }] },
  ],
};

/** What a tournament is for, shown while there is none. */
export function Introduction(): VNode {
  const { title, steps, example } = inLanguage(tournamentMessages).introduction;
  const board = boardOf(EXAMPLE);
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
        <Bracket board={board} />
        <Champions board={board} />
      </figure>
    </section>
  );
}
