import type { VNode } from 'preact';
import { suitOf, TOTAL_POINTS, type Card } from '../../../games/sueca/cards.ts';
import { positionOf, tricksOf, type Deal } from '../../../games/sueca/deal.ts';
import { pairOf, SEATS } from '../../../games/sueca/seats.ts';
import { playsIn, pointsTaken } from '../../../games/sueca/trick.ts';
import { turnOf } from '../../../games/sueca/view.ts';
import { CardTag } from '../../components/card.tsx';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { arrange, faceOf } from '../sueca/faces.ts';
import { sideOf, type Seating } from '../sueca/felt.tsx';

interface Props {
  /** As it stood before `played`. */
  readonly deal: Deal;
  readonly played: Card;
  readonly seating: Seating;
}

/** All four hands, with the exact value on every card that could be played. */
export function OpenHands({ deal, played, seating }: Props): VNode {
  const position = positionOf(deal);
  const values = useAnswer(useWorker(suecaEngine), deal.play.join(), (api) => api.solveCards(position));
  const turn = turnOf(deal);
  const taken = pointsTaken(tricksOf(deal).done, position.trump)[pairOf(turn)];
  const best = Math.max(-TOTAL_POINTS, ...(values?.values() ?? []));
  return (
    <div class="open-hands baize" aria-busy={values === undefined}>
      {SEATS.map((seat) => (
        <div key={seat} class={`open-hand ${sideOf(seat, seating)} ${seat === turn ? 'on-turn' : ''}`}>
          <b>{seating.names[seat]}</b>
          <ul>
            {arrange(position.hands[seat], suitOf(deal.trump)).map((card) => {
              const value = values?.get(card);
              return (
                <li key={card} class={card === played ? 'played' : ''} aria-current={card === played}>
                  <CardTag {...faceOf(card)} />
                  {value !== undefined && <small class={value === best ? 'best' : ''}>{taken + value}</small>}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
      <ul class="down">
        {playsIn([position.trick]).map(({ seat, card }) => (
          <li key={card} class={sideOf(seat, seating)}>
            <span class="unseen">{seating.names[seat]}</span>
            <CardTag {...faceOf(card)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
