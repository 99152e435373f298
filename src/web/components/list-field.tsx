// A list that is pasted, typed or read from a file, over a preview of what was understood and what was left out.
import './list-field.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { fail } from '../../core/result.ts';
import { MAX_LIST_BYTES, openList } from '../../core/sheet/file.ts';
import { editKeys, isLeftOut, type Listed } from '../../core/sheet/listed.ts';
import { excerpt, withoutControls } from '../../core/text.ts';
import { describeNote, sheetMessages } from '../../messages/common/sheet.ts';
import { inLanguage, language } from '../storage/settings.ts';
import { Problem } from './fields.tsx';
import { FileButton, readFileBytes } from './files.tsx';
import { Icon } from './icon.tsx';
import { EMPTY_LIST, isTooLong, MAX_LINES, type ListDraft, type Remark } from './list-draft.ts';
import { offerUndo } from './undo.tsx';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  /** Read when an undo is taken, so it must give the latest. */
  readonly draft: { value: ListDraft };
  /** What was understood of the draft, with its edits. */
  readonly lines: readonly Listed[];
  readonly remarks: readonly Remark[];
  /** How many entries there are, in words. */
  readonly count: string;
  /** Whether a workbook's sheet holds such a list. */
  readonly fits: (text: string) => boolean;
}

interface RowProps {
  readonly listed: Listed;
  readonly onEdit: (text: string | undefined) => void;
}

function Entry({
  listed,
  onEdit,
  onFocus,
  place,
  remarks,
}: RowProps & {
  readonly place: number;
  readonly remarks: readonly Remark[];
  readonly onFocus: (hasFocus: boolean) => void;
}): VNode {
  const messages = inLanguage(sheetMessages);
  const id = useId();
  const isRefused = remarks.some(({ tone }) => tone === 'bad');
  const said = [describeNote(listed, language.value) ?? [], remarks.map(({ text }) => text)].flat().join(' ');
  return (
    <li class="entry">
      <span class="muted small">{place}</span>
      <input
        type="text"
        aria-label={messages.entry(listed.line)}
        aria-invalid={isRefused}
        aria-describedby={id}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={listed.text}
        onInput={({ currentTarget }) => onEdit(currentTarget.value)}
        onFocus={() => onFocus(true)}
        onBlur={() => onFocus(false)}
        // Enter ends a correction, and must not send the form around the list.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <button
        type="button"
        class="icon-button"
        aria-label={messages.leaveOut(excerpt(listed.text))}
        onClick={() => onEdit('')}
      >
        <Icon name="close" />
      </button>
      <p id={id} class={`small ${isRefused ? 'bad' : listed.note ? 'warn' : remarks[0]?.tone}`}>
        {said.charAt(0).toUpperCase() + said.slice(1)}
      </p>
    </li>
  );
}

function LeftOut({ listed: { source, text, note }, onEdit }: RowProps): VNode {
  const { notes, byYou, include } = inLanguage(sheetMessages);
  const shown = excerpt(withoutControls(source));
  return (
    <li class="row">
      <p class="grow small">
        <bdi>{shown}</bdi> <span class="muted">— {note === undefined ? byYou : notes[note]}</span>
      </p>
      {note !== 'empty-slot' && (
        <button
          type="button"
          class="button compact"
          aria-label={`${include}: ${shown}`}
          onClick={() => onEdit(note && (text || source))}
        >
          {include}
        </button>
      )}
    </li>
  );
}

function Preview({ draft, lines, remarks }: Pick<Props, 'draft' | 'lines' | 'remarks'>): VNode {
  // An entry that is emptied to be typed anew stays in its place until it is left.
  const [focused, setFocused] = useState<string>();
  const keys = editKeys(lines);
  const rows = lines.map((listed, index) => {
    const key = keys[index] ?? '';
    function onEdit(text: string | undefined): void {
      const kept = Object.entries(draft.value.edits).filter(
        ([other]) => other !== key && keys.includes(other),
      );
      draft.value = {
        ...draft.value,
        edits: Object.fromEntries(text === undefined ? kept : [...kept, [key, text]]),
      };
    }
    return {
      key,
      listed,
      onEdit,
      isOut: isLeftOut(listed) || (listed.text.trim() === '' && key !== focused),
    };
  });
  const out = rows.filter(({ isOut }) => isOut);
  return (
    <>
      {out.length < rows.length && (
        <ol>
          {rows
            .filter(({ isOut }) => !isOut)
            .map(({ key, listed, onEdit }, index) => (
              <Entry
                key={key}
                {...{ listed, onEdit }}
                place={index + 1}
                remarks={remarks.filter(({ line }) => line === listed.line)}
                onFocus={(hasFocus) => setFocused(hasFocus ? key : undefined)}
              />
            ))}
        </ol>
      )}
      {out.length > 0 && (
        <div class="left-out">
          <b>{inLanguage(sheetMessages).leftOutLines(out.length)}</b>
          <ul>
            {out.map(({ key, listed, onEdit }) => (
              <LeftOut key={key} {...{ listed, onEdit }} />
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

export function ListField({ label, placeholder, draft, lines, remarks, count, fits }: Props): VNode {
  const messages = inLanguage(sheetMessages);
  const id = useId();
  const [fileNotes, setFileNotes] = useState<readonly string[]>([]);
  const { text } = draft.value;

  function replace(next: ListDraft, said: string): void {
    const before = draft.value;
    draft.value = next;
    if (before.text.trim() !== '')
      offerUndo(
        said,
        () => (draft.value = before),
        () => draft.value.text === next.text,
      );
  }

  /** A file takes the place of the list, since each has its own title and columns. */
  async function readFile([file]: readonly File[]): Promise<void> {
    if (file === undefined) return;
    const bytes = await readFileBytes(file, MAX_LIST_BYTES);
    const opened = bytes === undefined ? fail('too-large') : await openList(bytes, language.value, fits);
    if (!opened.ok) return setFileNotes([messages.files[opened.problem]]);
    const { text: read, otherSheets } = opened.value;
    if (isTooLong(read)) return setFileNotes([messages.tooLong(MAX_LINES)]);
    setFileNotes(otherSheets.length > 0 ? [messages.otherSheets(otherSheets.map(excerpt).join(', '))] : []);
    replace({ text: read, edits: {} }, messages.replaced);
  }

  const overall = isTooLong(text)
    ? [messages.tooLong(MAX_LINES)]
    : remarks.flatMap((remark) => (remark.line === undefined ? [remark.text] : []));
  return (
    <div class="list-field stack">
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          {...{ id, placeholder }}
          rows={6}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => {
            setFileNotes([]);
            draft.value = { ...draft.value, text: currentTarget.value };
          }}
        />
        <Problem text={[...fileNotes, ...overall].join(' ')} />
      </div>
      <div class="row even">
        <FileButton label={messages.fromFile} isSingle onFiles={readFile} />
        {text !== '' && (
          <button type="button" class="button" onClick={() => replace(EMPTY_LIST, messages.cleared)}>
            {messages.clear}
          </button>
        )}
      </div>
      <b role="status">{count}</b>
      <Preview {...{ draft, lines, remarks }} />
    </div>
  );
}

/** For a list that is a second way to enter things. It is folded away unless one is in progress. */
export function ListSection({
  title,
  draft,
  children,
}: Pick<Props, 'draft'> & { readonly title: string; readonly children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(draft.value.text !== '');
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
