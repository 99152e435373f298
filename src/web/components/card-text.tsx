import type { VNode } from 'preact';
import { parseCard } from '../../games/sueca/formats/notation.ts';
import { faceOf } from './card-table/faces.ts';
import { CardTag } from './card.tsx';

/** A sentence in which each card written as `7♠` is drawn as one, and is read out by its name. */
export function CardText({ text }: { readonly text: string }): VNode {
  return (
    <>
      {text.split(/([AKJQ2-7][♠♥♦♣]\ufe0e?)/).map((part, index) => {
        const card = parseCard(part);
        return card.ok ? <CardTag key={index} {...faceOf(card.value)} /> : part;
      })}
    </>
  );
}
