import './sueca.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at, times } from '../../../../core/lists.ts';
import {
  levelFor,
  PUZZLE_LEVELS,
  STARS_A_LEVEL,
  starsAfter,
} from '../../../../training/drills/puzzle-levels.ts';
import type { Puzzle } from '../../../../training/drills/puzzle.ts';
import type { Card } from '../../../../games/sueca/rules/cards.ts';
import { positionOf, tricksOf } from '../../../../games/sueca/rules/deal.ts';
import { otherPair, pairOf, seatAfter, SEATS } from '../../../../games/sueca/rules/seats.ts';
import { pointsTaken } from '../../../../games/sueca/rules/trick.ts';
import { turnOf } from '../../../../games/sueca/rules/view.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { takeFocus } from '../../../components/focus.ts';
import { Icon } from '../../../components/icon.tsx';
import { changeProfile, profile } from '../../../storage/progress.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { randomWord } from '../../../storage/shelf.ts';
import { suecaEngine } from '../../../workers/start.ts';
import { useAnswer, useWorker } from '../../../workers/use-worker.ts';
import { OpenTable } from '../../review/open-hands.tsx';
import { TrickList } from '../../review/seat-view.tsx';
import { nameOf } from '../../../components/card-table/faces.ts';
import { Hand } from '../../../components/card-table/hand.tsx';
import { Frame } from '../frame.tsx';
import { useSitting } from '../use-sitting.ts';
import { playerSeating, trumpsOf } from './seating.ts';

interface Props {
  readonly puzzle: Puzzle;
  readonly onAnswer: (isRight: boolean, milliseconds: number) => void;
  readonly onNext: () => void;
}

function Ending({ puzzle: { deal, outcomes, solution }, onAnswer, onNext }: Props): VNode {
  const [messages, shared] = [inLanguage(suecaDrillMessages), inLanguage(drillMessages)];
  const [tried, setTried] = useState<Card>();
  const [since] = useState(() => performance.now());
  const [seat, best, { hands, trump }, { done }] = [
    turnOf(deal),
    at(outcomes, 0),
    positionOf(deal),
    tricksOf(deal),
  ];
  const [seating, taken] = [playerSeating(seat), pointsTaken(done, trump)];
  const values = new Map(outcomes.map(({ card, points }) => [card, points]));
  const ending = (card: Card): string => messages.ends(nameOf(card), values.get(card) ?? 0);

  function pick(card: Card): void {
    if (!values.has(card)) return;
    setTried(card);
    onAnswer(card === best.card, performance.now() - since);
  }

  return (
    <>
      <div>
        <h3>{messages.goal(best.games)}</h3>
        <p>
          <b>{trumpsOf(deal)}</b> {messages.points(taken[pairOf(seat)], taken[otherPair(pairOf(seat))])}.
        </p>
      </div>
      <OpenTable deal={deal} played={tried} seating={seating} values={tried && values}>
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
          <button ref={takeFocus} class="button primary" onClick={onNext}>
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

function Level({ stars }: { readonly stars: number }): VNode {
  const messages = inLanguage(suecaDrillMessages);
  const earned = stars - STARS_A_LEVEL * (levelFor(stars) - PUZZLE_LEVELS.min);
  return (
    <div class="row">
      <b class="small">{messages.level(levelFor(stars))}</b>
      <span class="row puzzle-stars" role="img" aria-label={messages.stars(earned, STARS_A_LEVEL)}>
        {times(STARS_A_LEVEL, (star) => (
          <span key={star} class={star < earned ? 'earned' : ''}>
            <Icon name="star" />
          </span>
        ))}
      </span>
    </div>
  );
}

export function PuzzlesScreen(): VNode {
  const { stars } = profile.value;
  const { record } = useSitting('puzzle');
  const [{ number, level }, setAsked] = useState({ number: 0, level: levelFor(stars) });
  const puzzle = useAnswer(useWorker(suecaEngine), String(number), (api) =>
    api.findPuzzle(level, randomWord()),
  );

  function onAnswer(isRight: boolean, milliseconds: number): void {
    record([isRight], milliseconds, String(level));
    changeProfile({ stars: starsAfter(stars, isRight) });
  }

  return (
    <Frame title={inLanguage(drillMessages).names.puzzle}>
      <Level stars={stars} />
      {puzzle === undefined ? (
        <p class="muted loading">{inLanguage(suecaDrillMessages).searching}</p>
      ) : (
        <Ending
          key={number}
          puzzle={puzzle}
          onAnswer={onAnswer}
          onNext={() => setAsked({ number: number + 1, level: levelFor(stars) })}
        />
      )}
    </Frame>
  );
}
