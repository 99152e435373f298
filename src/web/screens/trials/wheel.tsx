import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { times } from '../../../core/lists.ts';
import { ALPHABET_SIZE, encipher } from '../../../games/trials/cipher.ts';
import { controlMessages } from '../../../messages/common/controls.ts';
import { webGamesMessages } from '../../../messages/programs/screens.ts';
import { Icon } from '../../components/icon.tsx';
import { inLanguage } from '../../storage/settings.ts';

const DEGREES = 360 / ALPHABET_SIZE;
const [OUTER, INNER] = [330, 298];
/** The wheel is seen round this letter, which begins every message. */
const TOP = 'B';

function ring(name: string, radius: number, shift: number): VNode {
  return (
    <g class={name} transform={`rotate(${-shift * DEGREES})`}>
      <circle r={radius + 16} />
      {times(ALPHABET_SIZE, (place) => (
        <text key={place} y={6 - radius} transform={`rotate(${place * DEGREES})`}>
          {encipher(TOP, place)}
        </text>
      ))}
    </g>
  );
}

interface Props {
  readonly shift: number;
  readonly onChange: (shift: number) => void;
}

/** Two rings: the enciphered alphabet turns over the plain one. It follows a drag, a slider or two buttons. */
export function Wheel({ shift, onChange }: Props): VNode {
  const [labels, { less, more }] = [inLanguage(webGamesMessages), inLanguage(controlMessages)];
  const grip = useRef<{ x: number; shift: number }>(undefined);
  const turnTo = (wanted: number): void =>
    onChange(((wanted % ALPHABET_SIZE) + ALPHABET_SIZE) % ALPHABET_SIZE);
  return (
    <div>
      <svg
        class="wheel"
        viewBox="-170 -352 340 112"
        aria-hidden="true"
        onPointerDown={({ clientX, pointerId, currentTarget }) => {
          currentTarget.setPointerCapture(pointerId);
          grip.current = { x: clientX, shift };
        }}
        onPointerMove={({ clientX, currentTarget }) => {
          const pixelsAPlace = (currentTarget.clientWidth / 340) * ((2 * Math.PI * OUTER) / ALPHABET_SIZE);
          if (grip.current)
            turnTo(grip.current.shift + Math.round((grip.current.x - clientX) / pixelsAPlace));
        }}
        onLostPointerCapture={() => (grip.current = undefined)}
      >
        {ring('enciphered', OUTER, shift)}
        {ring('plain', INNER, 0)}
        <circle class="hub" r={INNER - 16} />
        <rect x="-12" y="-348" width="24" height="68" rx="6" />
        <text class="amount" y="-252">
          {shift}
        </text>
      </svg>
      <div class="row" data-repeats>
        <button type="button" class="icon-button" aria-label={less} onClick={() => turnTo(shift - 1)}>
          <Icon name="minus" />
        </button>
        <input
          type="range"
          min={0}
          max={ALPHABET_SIZE - 1}
          value={shift}
          aria-label={labels.trials.shift}
          onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
        />
        <button type="button" class="icon-button" aria-label={more} onClick={() => turnTo(shift + 1)}>
          <Icon name="plus" />
        </button>
      </div>
    </div>
  );
}
