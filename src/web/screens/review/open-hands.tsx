import './open-hands.css';
import type { ComponentChildren, VNode } from 'preact';
import { suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { positionOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import { openSceneOf, type OpenScene } from '../../../games/sueca/rules/scene.ts';
import { pairOf, SEATS } from '../../../games/sueca/rules/seats.ts';
import { turnOf } from '../../../games/sueca/rules/view.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { inLanguage } from '../../storage/settings.ts';
import { CardTag } from '../../components/card.tsx';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { arrange, faceOf } from '../../components/card-table/faces.ts';
import { Portrait } from '../../components/card-table/portrait.tsx';
import { sideOf, type Seating } from '../../components/card-table/seating.ts';

interface Props {
  readonly played: Card | undefined;
  /** The card that would have been better. */
  readonly advised?: Card | undefined;
  readonly seating: Seating;
}

interface TableProps extends Props {
  /** As it stood before `played`. */
  readonly scene: OpenScene;
  /** The final points that each card would bring its pair. */
  readonly values?: ReadonlyMap<Card, number> | undefined;
  readonly isBusy?: boolean;
  /** Takes the place of the hand on turn. */
  readonly children?: ComponentChildren;
}

export function markOf(card: Card, played: Card | undefined, advised: Card | undefined): string {
  if (card === played) return 'played';
  return card === advised ? 'advised' : '';
}

export function OpenTable({ scene, played, advised, seating, values, isBusy, children }: TableProps): VNode {
  const { hands, trump, turn, onTable, lingering } = scene;
  const best = Math.max(0, ...(values?.values() ?? []));
  return (
    <div class="open-hands baize" aria-busy={isBusy}>
      {SEATS.map((seat) => (
        <div key={seat} class={`open-hand ${sideOf(seat, seating)} ${seat === turn ? 'on-turn' : ''}`}>
          <p>
            {seating.bots?.includes(seat) && <Portrait seat={seat} isBot name={seating.names[seat]} />}
            <b>{seating.names[seat]}</b>
          </p>
          {(seat === turn && children) || (
            <ul>
              {arrange(hands[seat], suitOf(trump)).map((card) => {
                const value = values?.get(card);
                return (
                  <li key={card} class={markOf(card, played, advised)} aria-current={card === played}>
                    <CardTag {...faceOf(card)} />
                    {value !== undefined && <small class={value === best ? 'best' : ''}>{value}</small>}
                  </li>
                );
              })}
            </ul>
          )}
        </div>
      ))}
      <ul class="down">
        {onTable.map(({ seat, card }) => (
          <li
            key={card}
            class={`${sideOf(seat, seating)} ${seat === lingering?.winner ? 'winner' : ''} ${markOf(card, played, advised)}`}
          >
            <span class="unseen">{seating.names[seat]}</span>
            <CardTag {...faceOf(card)} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** All four hands, with the exact value on every card that could be played. */
export function OpenHands({ deal, ...props }: Props & { readonly deal: Deal }): VNode {
  const [position, scene] = [positionOf(deal), openSceneOf(deal)];
  const solved = useAnswer(useWorker(suecaEngine), deal.play.join(), (api) => api.solveCards(position));
  const taken = scene.points[pairOf(turnOf(deal))];
  const values = solved && new Map(Array.from(solved, ([card, value]) => [card, taken + value]));
  return (
    <div class="with-trump">
      <OpenTable {...props} scene={scene} values={values} isBusy={values === undefined} />
      <p class="trump-mark">
        {inLanguage(tableMessages).trump} <CardTag {...faceOf(deal.trump)} />
      </p>
    </div>
  );
}
