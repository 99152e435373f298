import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import type { ByPair, Pair } from '../../../games/sueca/rules/seats.ts';
import { tallyPile } from '../../../games/sueca/rules/tally.ts';
import type { DealResult } from '../../../games/sueca/rules/worth.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Choice, Form, TextField, Toggle } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { PileCards } from '../points/pile-cards.tsx';

interface Props {
  readonly title: string;
  readonly pairs: ByPair<string>;
  /** The result being corrected, if any. */
  readonly result: DealResult | undefined;
  /** Undefined removes the deal. */
  readonly onSave: (result: DealResult | undefined) => void;
  readonly onClose: () => void;
}

export function DealDialog({ title, pairs, result, onSave, onClose }: Props): VNode {
  const { pad: labels, events } = inLanguage(realCardsMessages);
  const [whose, setWhose] = useState<Pair>(0);
  const [typed, setTyped] = useState(String(result?.points ?? ''));
  const [pile, setPile] = useState('');
  const [sweep, setSweep] = useState(result?.sweep ?? false);
  const [revoke, setRevoke] = useState<Pair | 'none'>(result?.revoke ?? 'none');
  const [problem, setProblem] = useState('');
  const points = /^\s*\d+\s*$/.test(typed) && Number(typed) <= TOTAL_POINTS ? Number(typed) : undefined;
  const mayBeSweep = points === 0 || points === TOTAL_POINTS;

  function count(cards: string): void {
    setPile(cards);
    setTyped(String(tallyPile(cards).points));
  }

  function save(): void {
    // A revoke ends the deal, so its points are seldom counted.
    const counted = points ?? (revoke !== 'none' && typed === '' ? TOTAL_POINTS / 2 : undefined);
    if (counted === undefined) return setProblem(labels.badPoints);
    onSave({
      points: whose === 0 ? counted : TOTAL_POINTS - counted,
      sweep: mayBeSweep && sweep,
      ...(revoke !== 'none' && { revoke }),
    });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={save}>
        <Choice<Pair>
          label={labels.whose}
          value={whose}
          options={[0, 1]}
          name={(pair) => pairs[pair]}
          onChange={setWhose}
        />
        <TextField label={labels.points} value={typed} numeric problem={problem} onChange={setTyped} />
        <details>
          <summary>{labels.byCards}</summary>
          <div class="stack">
            <PileCards pile={pile} onChange={count} />
            <button type="button" class="button compact" onClick={() => count(pile.slice(0, -1))}>
              {inLanguage(webGamesMessages).undo}
            </button>
          </div>
        </details>
        {mayBeSweep && <Toggle label={labels.sweep} value={sweep} onChange={setSweep} />}
        <Choice<Pair | 'none'>
          label={labels.revoke}
          value={revoke}
          options={['none', 0, 1]}
          name={(pair) => (pair === 'none' ? labels.nobody : pairs[pair])}
          onChange={setRevoke}
        />
        <button class="button primary">{events.save}</button>
        {result && (
          <button type="button" class="button compact" onClick={() => onSave(undefined)}>
            {inLanguage(listMessages).remove}
          </button>
        )}
      </Form>
    </Dialog>
  );
}
