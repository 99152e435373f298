import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listMessages } from '../../messages/common/lists.ts';
import { linkTo } from '../app/router.ts';
import { inLanguage } from '../storage/settings.ts';
import type { Shelf } from '../storage/shelf.ts';
import { revision } from '../storage/texts.ts';
import { ConfirmRemoval } from './confirm-removal.tsx';
import { ImportRow, type Importer } from './import-row.tsx';
import { offerUndo } from './undo.tsx';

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
  /** Holds the id of the one in progress, if the kind has such a thing. */
  readonly current?: { value: string | undefined };
}

/** What a shelf holds, newest first, with import and deletion. */
export function KeptList<Value>({ shelf, importer, start, empty, children, current }: Props<Value>): VNode {
  const { more, confirm, removed, backUp } = inLanguage(listMessages);
  const [shown, setShown] = useState(PAGE);
  const [doomed, setDoomed] = useState<string>();
  const [isLoaded, setLoaded] = useState(false);
  // One more than is shown tells whether there are older ones.
  useEffect(() => void shelf.loadNewest(shown + 1).then(() => setLoaded(true)), [shown, revision()]);
  const ids = isLoaded ? shelf.ids() : [];
  const entries = ids.slice(0, shown).flatMap((id) => {
    const { value } = shelf.get(id);
    return value === undefined ? [] : [{ id, value, onRemove: () => setDoomed(id) }];
  });

  function remove(id: string): void {
    const stored = shelf.get(id);
    const [value, wasCurrent] = [stored.value, current?.value === id];
    stored.value = undefined;
    if (current && wasCurrent) current.value = undefined;
    offerUndo(removed, () => {
      stored.value ??= value;
      if (current && wasCurrent) current.value ??= id;
    });
    setDoomed(undefined);
  }

  return (
    <div class="page stack">
      <ImportRow {...importer}>{start}</ImportRow>
      {isLoaded && ids.length === 0 && empty}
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
      {ids.length > 0 && (
        <a class="small centred" href={linkTo('ajustes')}>
          {backUp}
        </a>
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
