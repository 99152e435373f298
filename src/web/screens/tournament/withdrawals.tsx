import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../core/bidi.ts';
import { hasLeft } from '../../../events/tournament/draw.ts';
import type { Ledger } from '../../../events/tournament/ledger.ts';
import { firstStaleRound } from '../../../events/tournament/redraw.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Toggle } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { after, changeTournament, type DeskProps } from './kind.ts';
import { StaleWarning, type Stale } from './stale-warning.tsx';

export function Withdrawals({ id, event: tournament }: DeskProps): VNode {
  const messages = inLanguage(tournamentMessages);
  const [pending, setPending] = useState<Stale & { readonly name: string }>();

  function bringBack(name: string, changed: Ledger, dropped = 0): void {
    changeTournament(id, changed, messages.done.reinstated(name), dropped);
    setPending(undefined);
  }

  function toggle(name: string, pair: number, isOut: boolean): void {
    if (isOut)
      return changeTournament(
        id,
        after(tournament, { kind: 'withdraw', pair }),
        messages.done.withdrew(name),
      );
    const corrected = after(tournament, { kind: 'reinstate', pair });
    const round = firstStaleRound(tournament, corrected);
    if (round === undefined) bringBack(name, corrected);
    else setPending({ name, corrected, round });
  }

  return (
    <details>
      <summary>{messages.withdrawals}</summary>
      <p class="muted small">{messages.withdrawNote}</p>
      {tournament.pairs
        .map(({ name }) => isolated(name))
        .map((name, pair) => (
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
