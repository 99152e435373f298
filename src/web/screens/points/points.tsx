import './points.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { versioned } from '../../../core/versioned.ts';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import { tallyPile } from '../../../games/sueca/rules/tally.ts';
import { describePileSoFar, tallyMessages } from '../../../messages/programs/tally.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { changeUndoably } from '../../components/undo.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Stored } from '../../storage/stored.ts';
import { PileCards } from './pile-cards.tsx';

const pile = new Stored(versioned({ name: 'pile', schema: v.string() }), () => '');

export function Screen(): VNode {
  const labels = inLanguage(webGamesMessages);
  const tally = tallyPile(pile.value);
  return (
    <div class="page stack">
      <div class="pile-total" role="status">
        <p class="figure" aria-hidden="true">
          {tally.points}
        </p>
        <p>
          <b>{inLanguage(tallyMessages).running(tally.points, tally.cards.length)}</b>
          <br />
          <span class="muted small">
            {tally.cards.length === 0 ? labels.points.intro : describePileSoFar(tally, language.value)}
          </span>
        </p>
      </div>
      <div class="gauge" aria-hidden="true">
        <i style={{ width: `${(100 * tally.points) / TOTAL_POINTS}%` }} />
        {[30, 60, 90].map((mark) => (
          <span key={mark} style={{ left: `${(100 * mark) / TOTAL_POINTS}%` }}>
            {mark}
          </span>
        ))}
      </div>
      <PileCards pile={pile.value} onChange={(cards) => (pile.value = cards)} />
      {tally.cards.length > 0 && (
        <div class="row even">
          <button class="button" onClick={() => (pile.value = pile.value.slice(0, -1))}>
            {labels.undo}
          </button>
          <button class="button" onClick={() => changeUndoably(pile, '', labels.points.cleared)}>
            {labels.clear}
          </button>
        </div>
      )}
    </div>
  );
}
