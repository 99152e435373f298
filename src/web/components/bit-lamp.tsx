import './bit-lamp.css';
import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  /** The number under the lamp. */
  readonly caption: number;
  readonly isOn: boolean;
  /** Without it, the lamp only shows. */
  readonly onToggle: (() => void) | undefined;
}

/** The 0 or 1 is drawn by the style sheet, since a screen reader already hears it as "pressed". */
export function BitLamp({ label, caption, isOn, onToggle }: Props): VNode {
  return (
    <button
      type="button"
      class="lamp"
      disabled={!onToggle}
      aria-label={label}
      aria-pressed={isOn}
      onClick={onToggle}
    >
      <small>{caption}</small>
    </button>
  );
}
