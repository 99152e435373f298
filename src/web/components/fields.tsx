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
  readonly placeholder?: string;
  readonly maxLength?: number;
}

export function TextField({
  label,
  value,
  onChange,
  problem,
  numeric,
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
        inputMode={numeric ? 'numeric' : 'text'}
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
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
