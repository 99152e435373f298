import type { VNode } from 'preact';
import { countResults } from '../../../events/tournament/changes.ts';
import type { Ledger } from '../../../events/tournament/ledger.ts';
import { redrawAction } from '../../../events/tournament/redraw.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { takeFocus } from '../../components/focus.ts';
import { inLanguage } from '../../storage/settings.ts';
import { after, roundName } from './kind.ts';

/** A change to results from which a later round was drawn. */
export interface Stale {
  readonly corrected: Ledger;
  readonly round: number;
}

/** Asks whether to draw again. The words take the focus, so that no Enter answers for the organiser. */
export function StaleWarning({
  corrected,
  round,
  onSave,
}: Stale & { readonly onSave: (tournament: Ledger, dropped: number) => void }): VNode {
  const messages = inLanguage(tournamentMessages);
  const redrawn = after(corrected, redrawAction(corrected, round));
  const dropped = countResults(corrected) - countResults(redrawn);
  return (
    <>
      <p ref={takeFocus} tabIndex={-1} role="alert" class="warn">
        {messages.stale(roundName(corrected, round))} {dropped > 0 && messages.staleLoses(dropped)}
      </p>
      <button class="button primary" onClick={() => onSave(redrawn, dropped)}>
        {messages.redraw}
      </button>
      <button class="button" onClick={() => onSave(corrected, 0)}>
        {messages.keepDraw}
      </button>
    </>
  );
}
