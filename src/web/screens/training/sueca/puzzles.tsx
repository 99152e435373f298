import './sueca.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { at } from '../../../../core/lists.ts';
import { levelFor, starsAfter } from '../../../../training/drills/puzzle-levels.ts';
import type { Puzzle } from '../../../../training/drills/puzzle.ts';
import type { Card } from '../../../../games/sueca/rules/cards.ts';
import { positionOf, tricksOf } from '../../../../games/sueca/rules/deal.ts';
import { otherPair, pairOf, seatAfter, SEATS } from '../../../../games/sueca/rules/seats.ts';
import { pointsTaken } from '../../../../games/sueca/rules/trick.ts';
import { turnOf } from '../../../../games/sueca/rules/view.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { takeFocus } from '../../../components/focus.ts';
import { changeProfile, profile } from '../../../storage/progress.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { suecaEngine } from '../../../workers/start.ts';
import { useAnswer, useWorker } from '../../../workers/use-worker.ts';
import { openSceneOf } from '../../../../games/sueca/rules/scene.ts';
import { OpenTable } from '../../review/open-hands.tsx';
import { TrickList } from '../../review/seat-view.tsx';
import { nameOf } from '../../../components/card-table/faces.ts';
import { Hand } from '../../../components/card-table/hand.tsx';
import { Frame } from '../frame.tsx';
import { playerSeating, trumpsOf } from './seating.ts';
import { useChoice, type Choosing } from './use-choice.ts';
import { Level } from './level.tsx';

function Ending({
  puzzle: { deal, outcomes, solution },
  tried,
  begin,
  choose,
  mark,
  next,
}: Choosing & { readonly puzzle: Puzzle }): VNode {
  const [messages, shared] = [inLanguage(suecaDrillMessages), inLanguage(drillMessages)];
  useEffect(begin, []);
  const [seat, best, { hands, trump }, { done }] = [
    turnOf(deal),
    at(outcomes, 0),
    positionOf(deal),
    tricksOf(deal),
  ];
  const [seating, taken] = [playerSeating(seat), pointsTaken(done, trump)];
  const values = new Map(outcomes.map(({ card, points }) => [card, points]));
  const ending = (card: Card): string => messages.ends(nameOf(card), values.get(card) ?? 0);

  // A card chosen before an update may belong to an ending that the same seed no longer finds.
  useEffect(() => {
    if (tried !== undefined && !values.has(tried)) next();
  }, [tried]);

  function pick(card: Card): void {
    if (!values.has(card)) return;
    choose(card);
    if (mark(card === best.card))
      changeProfile({ stars: starsAfter(profile.value.stars, card === best.card) });
  }

  return (
    <>
      <div>
        <h3>{messages.goal(best.games)}</h3>
        <p>
          <b>{trumpsOf(deal)}</b> {messages.points(taken[pairOf(seat)], taken[otherPair(pairOf(seat))])}.
        </p>
      </div>
      <OpenTable scene={openSceneOf(deal)} played={tried} seating={seating} values={tried && values}>
        {tried === undefined && (
          <Hand cards={hands[seat]} trump={trump} legal={[...values.keys()]} onPick={pick} />
        )}
      </OpenTable>
      <div role="status">
        {tried === undefined ? (
          <p class="muted small">
            {messages.perfect}
            <br />
            {SEATS.map((steps) => seating.names[seatAfter(seat, steps)]).join(' → ')}
          </p>
        ) : (
          <p>
            <b class={tried === best.card ? 'good' : 'bad'}>
              {tried === best.card ? shared.right : messages.notThat}
            </b>{' '}
            {[...new Set([tried, best.card])].map(ending).join(' ')}
          </p>
        )}
      </div>
      {tried !== undefined && (
        <>
          <button ref={takeFocus} class="button primary" onClick={next}>
            {shared.next}
          </button>
          <details open={tried !== best.card}>
            <summary>{messages.line}</summary>
            <TrickList tricks={tricksOf(solution).done.slice(done.length)} names={seating.names} />
          </details>
        </>
      )}
    </>
  );
}

export function PuzzlesScreen(): VNode {
  const { name, stars, sittings } = profile.value;
  const last = sittings.findLast(({ drill }) => drill === 'puzzle');
  // Only an answer changes the seed, so a reload is no way round a hard one.
  const choosing = useChoice('puzzle', {
    subject: `${name} ${last?.time} ${last?.answers}`,
    detail: String(levelFor(stars)),
  });
  const { subject, detail } = choosing;
  const puzzle = useAnswer(useWorker(suecaEngine), `${detail} ${subject}`, (api) =>
    api.findPuzzle(Number(detail), subject),
  );
  return (
    <Frame title={inLanguage(drillMessages).names.puzzle}>
      <Level stars={stars} />
      {puzzle === undefined ? (
        <p class="muted loading">{inLanguage(suecaDrillMessages).searching}</p>
      ) : (
        <Ending key={subject} puzzle={puzzle} {...choosing} />
      )}
    </Frame>
  );
}
