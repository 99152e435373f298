// Fields that pass on only what reads well, and the form that waits until all of them do.
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { formatCents, MAX_AMOUNT } from '../../../core/amount.ts';
import { isWholeIn, type Range } from '../../../core/checks.ts';
import { fail, ok } from '../../../core/result.ts';
import { excerpt, isBlank } from '../../../core/text.ts';
import { parseCents } from '../../../events/poker-night/players.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { editorMessages } from '../../../messages/events/organising/editor.ts';
import { Form } from '../../components/fields.tsx';
import { ValueField, type Spelling } from '../../components/value-field.tsx';
import { inLanguage, language } from '../../storage/settings.ts';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** For a number too far from its default for a stepper. Empty is 0, where that is in range. */
export function WholeField({ range, ...field }: Props & { readonly range: Range }): VNode {
  const spelling: Spelling<number> = {
    read: (text) =>
      /^\s*\d*\s*$/.test(text) && isWholeIn(Number(text), range)
        ? ok(Number(text))
        : fail(inLanguage(editorMessages).between(range.min, range.max)),
    write: (value) => (value === 0 ? '' : String(value)),
  };
  return <ValueField {...field} spelling={spelling} placeholder="0" keep={() => field.value} />;
}

const CENTS: Spelling<number> = {
  read(text) {
    const cents = isBlank(text) ? ok(0) : parseCents(text, language.value);
    if (cents.ok && cents.value <= MAX_AMOUNT) return cents;
    return fail(inLanguage(inputMessages).amount[cents.ok ? 'too-large' : cents.problem](excerpt(text)));
  },
  write: (cents) => (cents === 0 ? '' : formatCents(cents, language.value)),
};

export function MoneyField(field: Props): VNode {
  return (
    <ValueField {...field} spelling={CENTS} keyboard="decimal" placeholder="0" keep={() => field.value} />
  );
}

/** While a field is wrong, sending the form leads to that field instead. */
export function CheckedForm({
  onSubmit,
  children,
}: {
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}): VNode {
  const id = useId();
  function submit(): void {
    const wrong = document.getElementById(id)?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (!wrong) return onSubmit();
    for (let fold = wrong.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
      fold.open = true;
    wrong.focus();
  }
  return (
    <Form onSubmit={submit}>
      <div id={id} class="stack">
        {children}
      </div>
    </Form>
  );
}
