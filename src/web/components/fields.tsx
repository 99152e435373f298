// Form controls, each with its label.
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Range } from '../../core/checks.ts';
import { controlMessages } from '../../messages/common/controls.ts';
import { inLanguage } from '../storage/settings.ts';
import { Icon } from './icon.tsx';

interface Field<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends Omit<Field<Value>, 'value'> {
  readonly value: Value | undefined;
  readonly options: readonly Value[];
  readonly name: (option: Value) => string;
}

export function Choice<Value>({ label, value, options, name, onChange }: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={name(option)}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            <span>{name(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): VNode {
  return (
    <label class="toggle">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface TextProps extends Field<string> {
  readonly problem?: string | undefined;
  readonly numeric?: boolean;
  /** A number that may have cents, for which a phone must offer its comma. */
  readonly decimal?: boolean;
  readonly placeholder?: string;
  readonly maxLength?: number;
}

export function TextField({
  label,
  value,
  onChange,
  problem,
  numeric,
  decimal,
  placeholder,
  maxLength = 200,
}: TextProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        inputMode={decimal ? 'decimal' : numeric ? 'numeric' : 'text'}
        autocomplete="off"
        // In lower case Preact would set the boolean property, to which "off" is true.
        autoCorrect="off"
        spellcheck={false}
        {...{ value, placeholder, maxLength }}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-problem`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Problem id={`${id}-problem`} text={problem} />
    </div>
  );
}

/** Messages are written to follow a place, as in "line 3: …", so here they get their capital. */
export function Problem({
  text = '',
  id,
}: {
  readonly text: string | undefined;
  readonly id?: string;
}): VNode {
  return (
    <p id={id} class="problem" aria-live="polite">
      {text.charAt(0).toUpperCase() + text.slice(1)}
    </p>
  );
}

export function Stepper({
  label,
  value,
  onChange,
  range,
  format = String,
}: Field<number> & { readonly range: Range; readonly format?: (value: number) => string }): VNode {
  const { less, more } = inLanguage(controlMessages);
  const step = (by: number): void => onChange(Math.max(range.min, Math.min(range.max, value + by)));
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="stepper" data-repeats>
        <button type="button" class="icon-button" aria-label={less} onClick={() => step(-1)}>
          <Icon name="minus" />
        </button>
        <output>{format(value)}</output>
        <button type="button" class="icon-button" aria-label={more} onClick={() => step(1)}>
          <Icon name="plus" />
        </button>
      </div>
    </fieldset>
  );
}

/** A clicked key would keep the focus, and Enter would then press it again instead of sending the form. */
function focusPastKey(form: HTMLFormElement, { detail, target }: MouseEvent): void {
  const button = target instanceof Element ? target.closest('button') : null;
  if (detail === 0 || !button?.closest('[data-repeats], [aria-pressed]')) return;
  const next =
    form.querySelector<HTMLElement>('input[inputmode=none]') ??
    form.querySelector<HTMLElement>('button:not([type=button])');
  next?.focus({ preventScroll: true });
}

export function Form({
  onSubmit,
  children,
  class: classes = 'stack',
}: {
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
  readonly class?: string;
}): VNode {
  return (
    <form
      class={classes}
      onClick={(event) => focusPastKey(event.currentTarget, event)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
