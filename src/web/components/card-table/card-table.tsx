// The one card table, of a match on this device and of a room. A drill takes just its felt and its hand.
import './card-table.css';
import './wide-table.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../games/sueca/rules/cards.ts';
import type { Scene, Scoreboard, TakenTrick } from '../../../games/sueca/rules/scene.ts';
import { otherPair, pairOf } from '../../../games/sueca/rules/seats.ts';
import { suitName } from '../../../messages/common/card-names.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { CardText } from '../card-text.tsx';
import { CardArt } from '../card.tsx';
import { Dialog } from '../dialog.tsx';
import { Icon, type IconName } from '../icon.tsx';
import { RulesSheet } from '../rules-sheet.tsx';
import { faceOf, nameOf } from './faces.ts';
import { Felt, TrickCards } from './felt.tsx';
import { Hand } from './hand.tsx';
import { Score } from './score.tsx';
import type { Seating } from './seating.ts';

interface Props {
  readonly scene: Scene;
  readonly seating: Seating;
  /** Left out where no games are counted. */
  readonly score?: Scoreboard | undefined;
  /** Milliseconds for a card to arrive, and for a finished trick to stay. */
  readonly pace: { readonly beat: number; readonly linger: number };
  /** Takes the place of the felt and the hand, between deals. */
  readonly result?: ComponentChildren;
  /** Said instead of "Your turn", and after who took a trick. */
  readonly note?: string | undefined;
  readonly isGuided?: boolean;
  /** Goes with the note: a choice to make, or a clock. */
  readonly children?: ComponentChildren;
  readonly tools?: ComponentChildren;
  /** Takes the place of the tool that shows the last trick. */
  readonly recall?: VNode;
  readonly hinted?: Card | undefined;
  /** Called only for a legal card. Without it the seat is only watched, and no hand is drawn. */
  readonly onPlay?: ((card: Card) => void) | undefined;
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: (() => void) | false | undefined;
}

/** Never `disabled`, which would throw a keyboard's focus away at every turn. */
export function Tool({ icon, label, onClick }: ToolProps): VNode {
  return (
    <button aria-disabled={!onClick} onClick={onClick || undefined}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

function describeTrick({ winner, points }: TakenTrick, { names }: Seating): string {
  return inLanguage(tableMessages).trickTo(names[winner], points);
}

function Heading({ scene: { trump, dealer, points }, seating, score }: Props): VNode {
  const words = inLanguage(tableMessages);
  const us = pairOf(seating.seat);
  return (
    <div class="table-heading">
      <div class="row trump">
        <CardArt {...faceOf(trump)} />
        <p>
          <b>{words.trump}</b>
          <span>{words.dealtBy(seating.names[dealer])}</span>
        </p>
      </div>
      <p class="centred">
        <b>
          {points[us]} – {points[otherPair(us)]}
        </b>
        <span>{words.points}</span>
      </p>
      {score && <Score {...score} />}
    </div>
  );
}

export function CardTable(props: Props): VNode {
  const { scene, seating, pace, result, note = '', hinted, onPlay } = props;
  const { lastPlay, lingering, legal, led } = scene;
  const words = inLanguage(tableMessages);
  const [refusedAt, setRefusedAt] = useState<string>();
  const [recalled, setRecalled] = useState<TakenTrick>();
  const [showsRules, setShowsRules] = useState(false);
  const { regras: rulesTitle } = inLanguage(shellMessages).titles;
  const [moment, lastTrick] = [
    `${scene.onTable.map(({ card }) => card).join()} ${note}`,
    scene.tricks.at(-1),
  ];

  function commentary(): string {
    if (lingering) return `${describeTrick(lingering, seating)} ${note}`;
    if (legal.length === 0) return note;
    return led && refusedAt === moment
      ? words.mustFollow(suitName(led, language.value))
      : note || words.yourTurn;
  }

  return (
    <div class="table baize" style={{ '--beat': `${pace.beat}ms`, '--linger': `${pace.linger}ms` }}>
      <Heading {...props} />
      {result || <Felt scene={scene} seating={seating} isWatched={!onPlay} />}
      <div class={`commentary ${props.isGuided && !result ? 'guided' : ''}`}>
        <p role="status">
          {lastPlay && (
            <span class="unseen">
              {inLanguage(webSuecaMessages).played(seating.names[lastPlay.seat], nameOf(lastPlay.card))}{' '}
            </span>
          )}
          <CardText text={commentary()} />
        </p>
        {props.children}
      </div>
      {!result && onPlay && (
        <Hand
          cards={scene.hand}
          trump={faceOf(scene.trump).suit}
          legal={legal}
          hinted={hinted}
          onPick={(card) => (legal.includes(card) ? onPlay(card) : setRefusedAt(moment))}
        />
      )}
      <div class="tools">
        {props.tools}
        {props.recall ?? (
          <Tool icon="cards" label={words.lastTrick} onClick={lastTrick && (() => setRecalled(lastTrick))} />
        )}
        <Tool icon="book" label={rulesTitle} onClick={() => setShowsRules(true)} />
      </div>
      {showsRules && (
        <Dialog title={rulesTitle} onClose={() => setShowsRules(false)}>
          <RulesSheet heading="h3" />
        </Dialog>
      )}
      {recalled && (
        <Dialog title={words.lastTrick} onClose={() => setRecalled(undefined)}>
          <div class="last-trick baize">
            <TrickCards {...recalled} seating={seating} />
          </div>
          <p class="centred">{describeTrick(recalled, seating)}</p>
        </Dialog>
      )}
    </div>
  );
}
