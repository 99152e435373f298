import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listMessages } from '../../messages/common/lists.ts';
import { inLanguage } from '../storage/settings.ts';
import type { Shelf } from '../storage/shelf.ts';
import { ConfirmRemoval } from './confirm-removal.tsx';
import { ImportRow, type Importer } from './import-row.tsx';

/** Reading a value may replay a whole match, so they are read a few at a time. */
const PAGE = 10;

export interface KeptEntry<Value> {
  readonly id: string;
  readonly value: Value;
  readonly onRemove: () => void;
}

interface Props<Value> {
  readonly shelf: Shelf<Value>;
  readonly importer: Importer;
  /** The button that starts a new one. */
  readonly start: VNode;
  /** Shown while nothing is kept. */
  readonly empty: VNode;
  readonly children: (entry: KeptEntry<Value>) => VNode;
  readonly onRemoved?: (id: string) => void;
}

/** What a shelf holds, newest first, with import and deletion. */
export function KeptList<Value>({ shelf, importer, start, empty, children, onRemoved }: Props<Value>): VNode {
  const { more, confirm } = inLanguage(listMessages);
  const [shown, setShown] = useState(PAGE);
  const [doomed, setDoomed] = useState<string>();
  const ids = shelf.ids();
  const entries = ids.slice(0, shown).flatMap((id) => {
    const { value } = shelf.get(id);
    return value === undefined ? [] : [{ id, value, onRemove: () => setDoomed(id) }];
  });

  function remove(id: string): void {
    shelf.get(id).value = undefined;
    onRemoved?.(id);
    setDoomed(undefined);
  }

  return (
    <div class="page stack">
      <ImportRow {...importer}>{start}</ImportRow>
      {entries.length === 0 && empty}
      <ul class="stack">
        {entries.map((entry) => (
          <li key={entry.id} class="panel stack">
            {children(entry)}
          </li>
        ))}
      </ul>
      {ids.length > shown && (
        <button class="button" onClick={() => setShown(shown + PAGE)}>
          {more}
        </button>
      )}
      {doomed !== undefined && (
        <ConfirmRemoval
          question={confirm}
          onCancel={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        />
      )}
    </div>
  );
}
