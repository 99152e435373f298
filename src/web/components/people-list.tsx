import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import { entriesOf, withEdits } from '../../core/sheet/listed.ts';
import { cleanCell } from '../../core/sheet/rows.ts';
import { listPeople } from '../../games/entry-fee/list.ts';
import { sheetMessages } from '../../messages/common/sheet.ts';
import { route } from '../app/router.ts';
import { inLanguage } from '../storage/settings.ts';
import { isTooLong, listDraftOf, remainderOf, type Remark } from './list-draft.ts';
import { ListField, ListSection } from './list-field.tsx';

interface Props<Person> {
  /** Reads an entry, which has lost its list marks and other columns, after the people above it. */
  readonly parse: (line: string, earlier: readonly Person[]) => Result<Person, string>;
  /** What an entry was understood to say. */
  readonly describe?: (person: Person) => string;
  /** How many more people fit. */
  readonly room?: number;
  readonly onAdd: (people: Person[]) => void;
}

/** Many people at once, from a chat or a file. The lines that are refused stay, to be mended. */
export function PeopleList<Person>({ parse, describe, room = Infinity, onAdd }: Props<Person>): VNode {
  const { people: labels } = inLanguage(sheetMessages);
  const draft = listDraftOf(route.value.slice(0, 2).join('/'));
  const { text, edits } = draft.value;
  const lines = withEdits(
    useMemo(() => (isTooLong(text) ? [] : listPeople(text)), [text]),
    edits,
  );
  const people: Person[] = [];
  const remarks: Remark[] = [];
  for (const { line, text: entry } of entriesOf(lines)) {
    const person = parse(cleanCell(entry), people);
    if (person.ok && people.length < room) {
      people.push(person.value);
      if (describe) remarks.push({ line, text: describe(person.value), tone: 'muted' });
    } else remarks.push({ line, text: person.ok ? labels.noRoom : person.problem, tone: 'bad' });
  }

  function add(): void {
    onAdd(people);
    draft.value = remainderOf(lines, remarks);
  }

  return (
    <ListSection title={labels.open} draft={draft}>
      <ListField
        {...{ draft, lines, remarks }}
        label={labels.label}
        placeholder={'1. Ana 20\n2. Rui 50 10%'}
        count={people.length > 0 ? labels.count(people.length) : ''}
        fits={(sheet) => entriesOf(listPeople(sheet)).some((entry) => parse(entry.text, []).ok)}
      />
      {people.length > 0 && (
        <button type="button" class="button primary" onClick={add}>
          {labels.take(people.length)}
        </button>
      )}
    </ListSection>
  );
}
