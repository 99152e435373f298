import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  mayBeSweep,
  pointsIn,
  pointsText,
  resultOf,
  type Entry,
  type PadResult,
} from '../../../events/pad/entry.ts';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import type { ByPair, Pair } from '../../../games/sueca/rules/seats.ts';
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
  readonly entry: Entry;
  /** False where only card points count. */
  readonly hasBandeira: boolean;
  readonly onChange: (entry: Entry) => void;
  readonly onSave: (result: PadResult) => void;
  /** Missing for a new deal. */
  readonly onRemove: (() => void) | undefined;
  readonly onClose: () => void;
}

export function DealDialog({
  title,
  pairs,
  entry,
  hasBandeira,
  onChange,
  onSave,
  onRemove,
  onClose,
}: Props): VNode {
  const { pad: labels, events } = inLanguage(realCardsMessages);
  const [wasRefused, setRefused] = useState(false);
  const [startsWithCards] = useState(entry.cards !== '');
  const [points, result] = [pointsIn(entry), resultOf(entry)];
  const change = (changes: Partial<Entry>): void => onChange({ ...entry, ...changes });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form class="stack deal-entry" onSubmit={() => (result ? onSave(result) : setRefused(true))}>
        <Choice<Pair>
          label={labels.whose}
          value={entry.whose}
          options={[0, 1]}
          name={(pair) => pairs[pair]}
          onChange={(whose) => change({ whose })}
        />
        <div class="row even">
          <TextField
            label={labels.points}
            value={pointsText(entry)}
            numeric
            problem={wasRefused && !result ? labels.badPoints : undefined}
            onChange={(typed) => change({ typed, cards: '' })}
          />
          <p class="field">
            <span class="muted small">{labels.others}</span>
            <output>{points === undefined ? '–' : [TOTAL_POINTS - points, points][entry.whose]}</output>
          </p>
        </div>
        <details open={startsWithCards}>
          <summary>{labels.byCards}</summary>
          <div class="stack">
            <PileCards pile={entry.cards} onChange={(cards) => change({ cards })} />
            <button
              type="button"
              class="button compact"
              onClick={() => change({ cards: entry.cards.slice(0, -1) })}
            >
              {inLanguage(webGamesMessages).undo}
            </button>
          </div>
        </details>
        {hasBandeira && mayBeSweep(entry) && (
          <Toggle label={labels.sweep} value={entry.sweep} onChange={(sweep) => change({ sweep })} />
        )}
        <Choice<Pair | 'none'>
          label={labels.revoke}
          value={entry.revoke ?? 'none'}
          options={['none', 0, 1]}
          name={(pair) => (pair === 'none' ? labels.nobody : pairs[pair])}
          onChange={(pair) => change({ revoke: pair === 'none' ? undefined : pair })}
        />
        <button class="button primary">{events.save}</button>
        {onRemove && (
          <button type="button" class="button compact" onClick={onRemove}>
            {inLanguage(listMessages).remove}
          </button>
        )}
      </Form>
    </Dialog>
  );
}
