// What every reader of lists and sheets gives: each line, with what was understood of it or why it is left out.
import { isOneOf } from '../lists.ts';

const REASONS = ['title', 'heading', 'total', 'remark', 'empty-slot', 'struck', 'reserve', 'bye'] as const;

/** Why a line is no entry. */
export type Reason = (typeof REASONS)[number];
/** Why an entry may not be what was meant. */
export type Doubt = 'unread-columns' | 'half-pair' | 'may-be-title' | 'amount-and-rate';

export interface Listed {
  /** From 1. */
  readonly line: number;
  readonly source: string;
  /** The entry without its list marks and other columns, as somebody would type it. */
  readonly text: string;
  readonly note?: Reason | Doubt | undefined;
}

export function isLeftOut({ note }: Pick<Listed, 'note'>): boolean {
  return note !== undefined && isOneOf(REASONS, note);
}

/** The lines that are entries. One that was edited to nothing is none. */
export function entriesOf(lines: readonly Listed[]): Listed[] {
  return lines.filter((listed) => !isLeftOut(listed) && listed.text.trim() !== '');
}

/** Corrections to entries, by `editKeys`. */
export type Edits = Readonly<Record<string, string>>;

/** A key for each line that outlasts changes to the lines around it. */
export function editKeys(lines: readonly Listed[]): string[] {
  const seen = new Map<string, number>();
  return lines.map(({ source }) => {
    seen.set(source, (seen.get(source) ?? 0) + 1);
    return `${seen.get(source)} ${source}`;
  });
}

/** An edited line is an entry, whatever it was taken for. */
export function withEdits(lines: readonly Listed[], edits: Edits): Listed[] {
  const keys = editKeys(lines);
  return lines.map((listed, index) => {
    const text = edits[keys[index] ?? ''];
    return text === undefined ? listed : { ...listed, text, note: undefined };
  });
}
