import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { at } from '../../core/lists.ts';

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Value[];
  readonly name: (option: Value) => string;
  readonly onChange: (value: Value) => void;
}

/** For more options than a `Choice` has room for. */
export function Select<Value>({ label, value, options, name, onChange }: Props<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.indexOf(value)}
        onChange={({ currentTarget }) => onChange(at(options, currentTarget.selectedIndex))}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
