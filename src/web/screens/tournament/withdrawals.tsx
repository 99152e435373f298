import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../core/bidi.ts';
import {
  firstChangedRound,
  firstStaleRound,
  reinstate,
  withdraw,
} from '../../../events/tournament/changes.ts';
import { hasLeft } from '../../../events/tournament/draw.ts';
import type { Tournament } from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Toggle } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { changeTournament, type DeskProps } from './kind.ts';
import { StaleWarning, type Stale } from './stale-warning.tsx';

export function Withdrawals({ id, event: tournament }: DeskProps): VNode {
  const messages = inLanguage(tournamentMessages);
  const [pending, setPending] = useState<Stale & { readonly name: string }>();

  function bringBack(name: string, changed: Tournament, dropped = 0): void {
    changeTournament(id, changed, messages.done.reinstated(name), dropped);
    setPending(undefined);
  }

  function toggle(name: string, pair: number, isOut: boolean): void {
    if (isOut) return changeTournament(id, withdraw(tournament, pair), messages.done.withdrew(name));
    const corrected = reinstate(tournament, pair);
    const round = firstStaleRound(corrected, firstChangedRound(tournament, corrected));
    if (round === undefined) bringBack(name, corrected);
    else setPending({ name, corrected, round });
  }

  return (
    <details>
      <summary>{messages.withdrawals}</summary>
      <p class="muted small">{messages.withdrawNote}</p>
      {tournament.pairs.map(isolated).map((name, pair) => (
        <Toggle
          key={pair}
          label={messages.withdraw(name)}
          value={hasLeft(tournament, pair)}
          onChange={(isOut) => toggle(name, pair, isOut)}
        />
      ))}
      {pending && (
        <Dialog title={pending.name} onClose={() => setPending(undefined)}>
          <StaleWarning
            {...pending}
            onSave={(changed, dropped) => bringBack(pending.name, changed, dropped)}
          />
        </Dialog>
      )}
    </details>
  );
}
