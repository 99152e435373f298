import type { VNode } from 'preact';
import { PAIR_COUNT, type Prize } from '../../../../events/tournament/model.ts';
import { boardMessages } from '../../../../messages/events/organising/board.ts';
import { editorMessages } from '../../../../messages/events/organising/editor.ts';
import { TextField } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';

/** A place whose field is left empty has no prize. */
export function namedPrizes(prizes: readonly Prize[]): Prize[] {
  return prizes.flatMap(({ place, label }) => (label.trim() === '' ? [] : [{ place, label: label.trim() }]));
}

/** Always offers the place after the last that has a prize. */
export function PrizeFields({
  prizes,
  onChange,
}: {
  readonly prizes: readonly Prize[];
  readonly onChange: (prizes: readonly Prize[]) => void;
}): VNode {
  const labels = inLanguage(editorMessages);
  const lowest = Math.max(2, ...prizes.map(({ place }) => (place === 'last' ? 0 : place)));
  const numbers = Array.from({ length: Math.min(PAIR_COUNT.max, lowest + 1) }, (_, index) => index + 1);
  const places: Prize['place'][] = [...numbers, 'last'];
  const labelAt = (place: Prize['place']): string =>
    prizes.flatMap((prize) => (prize.place === place ? [prize.label] : [])).join(', ');
  const put = (place: Prize['place'], label: string): void =>
    onChange(
      places.flatMap((other) =>
        other === place ? [{ place, label }] : prizes.filter((prize) => prize.place === other),
      ),
    );
  return (
    <details>
      <summary>{labels.prizes}</summary>
      <div class="field-grid">
        {places.map((place) => (
          <TextField
            key={place}
            label={place === 'last' ? labels.lastPlace : inLanguage(boardMessages).place(place)}
            value={labelAt(place)}
            placeholder={place === 1 ? labels.prizeExample : ''}
            onChange={(label) => put(place, label)}
          />
        ))}
      </div>
    </details>
  );
}
