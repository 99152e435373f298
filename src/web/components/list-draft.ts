// A list while it is being typed and corrected. It is stored, so that a reload or a closed section loses nothing.
import * as v from 'valibot';
import type { Edits, Listed } from '../../core/sheet/listed.ts';
import { versioned } from '../../core/versioned.ts';
import { Stored } from '../storage/stored.ts';

export interface ListDraft {
  readonly text: string;
  readonly edits: Edits;
}

export interface Remark {
  /** Missing for one on the whole list. */
  readonly line?: number | undefined;
  readonly text: string;
  /** `bad` refuses the entry, `warn` doubts it, and `muted` only says how it was read. */
  readonly tone: 'bad' | 'warn' | 'muted';
}

export const EMPTY_LIST: ListDraft = { text: '', edits: {} };
export const MAX_LINES = 600;
const MAX_CHARACTERS = 100_000;

export const editsSchema = v.record(v.string(), v.string());

const drafts = new Stored<Readonly<Record<string, ListDraft>>>(
  versioned({
    name: 'list-drafts',
    schema: v.record(v.string(), v.object({ text: v.string(), edits: editsSchema })),
  }),
  () => ({}),
);

/** The draft of one place in the app. */
export function listDraftOf(place: string): { value: ListDraft } {
  return {
    get value() {
      return drafts.value[place] ?? EMPTY_LIST;
    },
    set value(draft) {
      const { [place]: _old, ...others } = drafts.value;
      drafts.value = draft.text === '' ? others : { ...others, [place]: draft };
    },
  };
}

/** More than a page can preview while somebody types. */
export function isTooLong(text: string): boolean {
  return (
    text.length > MAX_CHARACTERS ||
    text.split(/[\r\n]/).filter((line) => /[^\s;,]/.test(line)).length > MAX_LINES
  );
}

/** What is left of a list once its good entries have been taken: the refused ones, to be mended. */
export function remainderOf(lines: readonly Listed[], remarks: readonly Remark[]): ListDraft {
  const refused = lines.filter((listed) =>
    remarks.some(({ line, tone }) => line === listed.line && tone === 'bad'),
  );
  return { text: refused.map(({ text }) => text).join('\n'), edits: {} };
}
