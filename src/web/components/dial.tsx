import './dial.css';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Range } from '../../core/checks.ts';
import { at, times } from '../../core/lists.ts';
import { controlMessages } from '../../messages/common/controls.ts';
import { inLanguage } from '../storage/settings.ts';
import { Icon } from './icon.tsx';

export function stopsIn({ min, max }: Range, step = 1): number[] {
  return times((max - min) / step + 1, (index) => min + index * step);
}

interface Props {
  readonly label: string;
  /** It may lie between two stops. */
  readonly value: number;
  /** In rising order. */
  readonly stops: readonly number[];
  readonly format?: (value: number) => string;
  readonly onChange: (value: number) => void;
}

/** A slider to get near, with a button at each end to get there exactly. */
export function Dial({ label, value, stops, format = String, onChange }: Props): VNode {
  const labels = inLanguage(controlMessages);
  const id = useId();
  const button = (icon: 'minus' | 'plus', name: string, to = value): VNode => (
    <button type="button" class="icon-button" aria-label={`${label}: ${name}`} onClick={() => onChange(to)}>
      <Icon name={icon} />
    </button>
  );
  const [below, above] = [stops.filter((stop) => stop < value), stops.filter((stop) => stop > value)];
  return (
    <div class="field dial">
      <label for={id}>{label}</label>
      <b aria-hidden="true">{format(value)}</b>
      <div class="stepper" data-repeats>
        {button('minus', labels.less, below.at(-1))}
        <input
          id={id}
          type="range"
          max={stops.length - 1}
          value={below.length}
          aria-valuetext={format(value)}
          onInput={({ currentTarget }) => onChange(at(stops, currentTarget.valueAsNumber))}
        />
        {button('plus', labels.more, above[0])}
      </div>
    </div>
  );
}
