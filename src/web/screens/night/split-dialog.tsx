import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../core/lists.ts';
import { valueOf } from '../../../core/result.ts';
import { isBlank } from '../../../core/text.ts';
import { STARTING_CHIPS } from '../../../games/poker/jogador.ts';
import { payoutsOf, stillIn, type Game, type Night } from '../../../events/poker-night/night.ts';
import { formatNumber } from '../../../messages/common/catalog.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { readAmount } from '../../../messages/programs/amounts.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Form, TextField } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { money, namesOf } from './wording.ts';

interface Props {
  readonly night: Night;
  readonly game: Game;
  /** Each player's chips, as typed. */
  readonly typed: Readonly<Record<number, string>>;
  readonly onType: (typed: Readonly<Record<number, string>>) => void;
  readonly onAgree: (game: Game) => void;
  readonly onClose: () => void;
}

export function SplitDialog({ night, game, typed, onType, onAgree, onClose }: Props): VNode {
  const labels = inLanguage(nightMessages);
  const playing = stillIn(game);
  const [wasRefused, setRefused] = useState(false);
  const stacks = playing.map((player) => valueOf(readAmount(typed[player] ?? '', language.value)) ?? 0);
  const agreed = stacks.includes(0) ? undefined : { ...game, splitStacks: stacks };
  const payouts = agreed ? payoutsOf(night, agreed) : [];
  const [total, expected] = [sum(stacks), night.players.length * STARTING_CHIPS];

  function problemOf(text = ''): string | undefined {
    if (isBlank(text)) return wasRefused ? labels.noStack : undefined;
    const stack = readAmount(text, language.value);
    if (!stack.ok) return stack.problem;
    return stack.value === 0 ? labels.noChips : undefined;
  }

  return (
    <Dialog title={labels.split} onClose={onClose}>
      <Form onSubmit={() => (agreed ? onAgree(agreed) : setRefused(true))}>
        <p class="muted small">{labels.splitHelp}</p>
        {playing.map((player) => (
          <div key={player} class="split-row">
            <TextField
              label={namesOf(night)[player] ?? ''}
              value={typed[player] ?? ''}
              numeric
              problem={problemOf(typed[player])}
              onChange={(text) => onType({ ...typed, [player]: text })}
            />
            <output>{payouts.map((payout) => payout.player === player && money(payout.cents))}</output>
          </div>
        ))}
        {agreed && total !== expected && (
          <p class="warn small">
            {labels.splitTotal(formatNumber(total, language.value), formatNumber(expected, language.value))}
          </p>
        )}
        <button class="button primary">{labels.agree}</button>
      </Form>
    </Dialog>
  );
}
