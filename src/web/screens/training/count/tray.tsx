import type { ComponentChildren, VNode } from 'preact';
import { times } from '../../../../core/lists.ts';
import { DECK_SIZE } from '../../../../games/blackjack/shoe.ts';
import { countMessages } from '../../../../messages/training/count-drill.ts';
import { inLanguage } from '../../../storage/settings.ts';

const [FLOOR, HEIGHT] = [150, 144];
/** The cards' edges are drawn this far apart, since hundreds of them would blur. */
const EDGE = 2.25;

interface Props {
  readonly decks: number;
  /** Cards still in the shoe. */
  readonly left: number;
  readonly children: ComponentChildren;
}

/** The discards from the side, in a tray that the whole shoe would just fill, with a mark for each deck. */
export function Tray({ decks, left, children }: Props): VNode {
  const messages = inLanguage(countMessages);
  const discards = decks * DECK_SIZE - left;
  const stack = (HEIGHT * discards) / (decks * DECK_SIZE);
  const edges = times(Math.floor(stack / EDGE), (edge) => `M16 ${FLOOR - edge * EDGE}h88`);
  const marks = times(decks, (deck) => `M4 ${FLOOR - ((deck + 1) * HEIGHT) / decks}h10m92 0h10`);
  return (
    <figure class="tray baize">
      <svg viewBox="0 0 120 158" role="img" aria-label={messages.trayPicture(discards, decks)}>
        <path class="glass" d={`M12 ${FLOOR - HEIGHT}V${FLOOR + 2}h96V${FLOOR - HEIGHT}`} />
        <rect x="16" y={FLOOR - stack} width="88" height={stack} />
        <path class="edges" d={edges.join('')} />
        <path class="notches" d={marks.join('')} />
      </svg>
      <figcaption>
        <b>{children}</b>
        <span class="muted small">
          {messages.decks}: {decks}
        </span>
      </figcaption>
    </figure>
  );
}
