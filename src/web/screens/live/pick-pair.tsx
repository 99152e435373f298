import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { labelOf } from '../../../core/sheet/rows.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { TextField } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';

/** Up to here, the whole list is quicker than typing. */
const SHORT_LIST = 10;

function isFound(name: string, search: string): boolean {
  return search
    .split(/\s+/)
    .every(
      (word) =>
        name.toLowerCase().includes(word.toLowerCase()) ||
        (labelOf(word) !== '' && labelOf(name).includes(labelOf(word))),
    );
}

interface Props {
  readonly names: readonly string[];
  readonly onPick: (pair: number) => void;
}

export function PickPair({ names, onPick }: Props): VNode {
  const messages = inLanguage(phoneMessages).pick;
  const [search, setSearch] = useState('');
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  const found = [...names.entries()]
    .filter(([, name]) => isFound(name, search))
    .toSorted(([, one], [, other]) => compare(one, other));
  return (
    <section class="stack">
      <h3>{messages.title}</h3>
      {names.length > SHORT_LIST && <TextField label={messages.search} value={search} onChange={setSearch} />}
      <ul class="live-pairs">
        {found.map(([pair, name]) => (
          <li key={pair}>
            <button class="button" onClick={() => onPick(pair)}>
              <bdi>{name}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <p class="muted" role="status">
        {found.length === 0 && messages.none}
      </p>
    </section>
  );
}
