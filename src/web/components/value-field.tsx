// A field that keeps a value rather than its spelling, so that a change of language changes nothing.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ok, type Result } from '../../core/result.ts';
import { language } from '../storage/settings.ts';
import { TextField } from './fields.tsx';

/** A value, or text that is none yet. */
export type Typed<Value> = Value | string;

export interface Spelling<Value> {
  /** The problem is a sentence. */
  read(text: string): Result<Value, string>;
  write(value: Value): string;
}

export function valueIn<Value>(spelling: Spelling<Value>, typed: Typed<Value>): Result<Value, string> {
  return typeof typed === 'string' ? spelling.read(typed) : ok(typed);
}

interface Typing {
  readonly text: string;
  readonly problem: string | undefined;
  readonly type: (text: string) => void;
}

/** The text stays as it was typed until the value changes elsewhere. `keep` says what unreadable text is kept as. */
export function useTyping<Value, Kept extends Typed<Value>>(
  spelling: Spelling<Value>,
  value: Value | Kept,
  onChange: (value: Value | Kept) => void,
  keep: (text: string) => Kept,
): Typing {
  const [draft, setDraft] = useState<{ text: string; standsFor: string }>();
  const show = (typed: Typed<Value>): string => (typeof typed === 'string' ? typed : spelling.write(typed));
  const tag = (typed: Typed<Value>): string => `${language.value} ${show(typed)}`;
  const text = draft?.standsFor === tag(value) ? draft.text : show(value);
  const shown = spelling.read(text);

  function type(typed: string): void {
    const read = spelling.read(typed);
    const next = read.ok ? read.value : keep(typed);
    setDraft({ text: typed, standsFor: tag(next) });
    onChange(next);
  }

  return { text, problem: shown.ok ? undefined : shown.problem, type };
}

interface Props<Value, Kept> {
  readonly label: string;
  readonly spelling: Spelling<Value>;
  readonly value: NoInfer<Value | Kept>;
  readonly keep: (text: string) => Kept;
  /** What is wrong with a value that reads well. */
  readonly problem?: string | undefined;
  readonly keyboard?: 'numeric' | 'decimal' | 'text';
  readonly placeholder?: string;
  readonly onChange: (value: NoInfer<Value | Kept>) => void;
}

export function ValueField<Value, Kept extends Typed<Value>>(props: Props<Value, Kept>): VNode {
  const { label, spelling, value, keep, keyboard = 'numeric', placeholder = '', onChange } = props;
  const { text, problem, type } = useTyping(spelling, value, onChange, keep);
  return (
    <TextField
      {...{ label, placeholder }}
      value={text}
      numeric={keyboard === 'numeric'}
      decimal={keyboard === 'decimal'}
      problem={problem ?? props.problem}
      onChange={type}
    />
  );
}
