import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseAmount } from '../../../core/amount.ts';
import { sum } from '../../../core/lists.ts';
import { STARTING_CHIPS } from '../../../games/poker/jogador.ts';
import { payoutsOf, stillIn, type Game, type Night } from '../../../events/poker-night/night.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Form, TextField } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { money } from './prepare.tsx';

interface Props {
  readonly night: Night;
  readonly game: Game;
  readonly onAgree: (game: Game) => void;
  readonly onClose: () => void;
}

export function SplitDialog({ night, game, onAgree, onClose }: Props): VNode {
  const labels = inLanguage(realCardsMessages).night;
  const playing = stillIn(game);
  const [typed, setTyped] = useState<Readonly<Record<number, string>>>({});
  const stacks = playing
    .map((player) => parseAmount(typed[player] ?? '', language.value))
    .map((stack) => (stack.ok ? stack.value : 0));
  const agreed = stacks.includes(0) ? undefined : { ...game, splitStacks: stacks };
  const payouts = agreed ? payoutsOf(night, agreed) : [];
  const [total, expected] = [sum(stacks), night.players.length * STARTING_CHIPS];
  return (
    <Dialog title={labels.split} onClose={onClose}>
      <Form onSubmit={() => agreed && onAgree(agreed)}>
        <p class="muted small">{labels.splitHelp}</p>
        {playing.map((player) => (
          <div key={player} class="split-row">
            <TextField
              label={night.players[player]?.nome ?? ''}
              value={typed[player] ?? ''}
              numeric
              onChange={(text) => setTyped({ ...typed, [player]: text })}
            />
            <output>{payouts.map((payout) => payout.player === player && money(payout.cents))}</output>
          </div>
        ))}
        {agreed && total !== expected && (
          <p class="warn small">
            {labels.splitTotal(formatNumber(total, language.value), formatNumber(expected, language.value))}
          </p>
        )}
        <button class="button primary" aria-disabled={!agreed}>
          {labels.agree}
        </button>
      </Form>
    </Dialog>
  );
}
