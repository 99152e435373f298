import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DuplicateTable } from '../../../../events/duplicate/rounds.ts';
import { byPair, type ByPair } from '../../../../games/sueca/rules/seats.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { Toggle } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { pairName, type EventProps } from './shown.ts';

interface Props extends EventProps {
  readonly round: number;
  readonly drawn: DuplicateTable;
  readonly onClose: () => void;
}

/** A founder's ruling on a duplicate's table, and its undoing. */
export function Annulment({ event, round, drawn, act, onClose }: Props): VNode {
  const labels = inLanguage(rulingMessages).table;
  const [ticked, setTicked] = useState<ByPair<boolean>>(drawn.absent ?? [false, false]);
  function rule(absent?: ByPair<boolean>): void {
    onClose();
    void act({ kind: 'annul', round, a: drawn.a, absent });
  }
  return (
    <div class="ruling">
      {[drawn.a, drawn.b].map(
        (pair, side) =>
          pair !== null && (
            <Toggle
              key={pair}
              label={labels.absent(pairName(event, pair))}
              value={ticked[side] === true}
              onChange={(isAbsent) =>
                setTicked(byPair((other) => (other === side ? isAbsent : ticked[other])))
              }
            />
          ),
      )}
      <button class="button compact" onClick={() => rule(ticked)}>
        {labels.annul}
      </button>
      <p class="muted small">{labels.annuls}</p>
      {drawn.absent && (
        <button class="button compact" onClick={() => rule()}>
          {labels.restore}
        </button>
      )}
    </div>
  );
}
