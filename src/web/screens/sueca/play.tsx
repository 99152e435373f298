import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { humanSeatOf } from '../../../games/sueca/bots/seating.ts';
import { suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { resultOf, tricksOf } from '../../../games/sueca/rules/deal.ts';
import { askRedeal, playInMatch, scoreOf, undoCard } from '../../../games/sueca/rules/match.ts';
import { ledSuit } from '../../../games/sueca/rules/trick.ts';
import { choicesOf, playsOf } from '../../../games/sueca/rules/view.ts';
import { suitName } from '../../../messages/common/card-names.ts';
import { adviceMessages } from '../../../messages/sueca/advice.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { namesOf } from '../../storage/matches.ts';
import { currentMatch, inLanguage, language, settings } from '../../storage/settings.ts';
import { update } from '../../storage/stored.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { DealEnd } from './deal-end.tsx';
import { nameOf } from './faces.ts';
import { Felt } from './felt.tsx';
import { guideForTrick, guideForTurn } from './guide.ts';
import { Hand } from './hand.tsx';
import { describeTrick, Heading, LastTrick, Tool } from './table-parts.tsx';
import { useMatch, type Table } from './use-match.ts';

export function Play({ id, table }: { readonly id: string; readonly table: Table }): VNode {
  const { saved, deal, challenge } = table;
  const { match, direction } = saved;
  const [words, messages, advice] = [
    inLanguage(tableMessages),
    inLanguage(webSuecaMessages),
    inLanguage(adviceMessages),
  ];
  const engine = useWorker(suecaEngine);
  const flow = useMatch(table, engine);
  const seat = humanSeatOf(match);
  const seating = { seat, direction, names: namesOf(match) };
  const view = flow.viewFor(seat);
  const { done, current } = tricksOf(deal);
  const lastTrick = done.at(-1);
  const isMyTurn = flow.turn === seat;
  const isOver = resultOf(deal) !== undefined && !flow.lingers;
  const isGuided = settings.value.guide;

  // What the player asked for holds only for the state in which they asked.
  const [asked, setAsked] = useState<{ in: unknown; for: 'hint' | 'why-not' }>();
  const request = asked?.in === saved && isMyTurn ? asked.for : undefined;
  const hint = useAnswer(
    engine,
    request === 'hint' ? `${match.deals.length} ${deal.play.join()}` : undefined,
    (api) => api.hintFor(view),
  );
  const [showsLastTrick, setShowsLastTrick] = useState(false);

  useEffect(() => {
    if (challenge === undefined && scoreOf(match).winner === null) currentMatch.value = id;
    else if (currentMatch.value === id) currentMatch.value = undefined;
  }, [isOver]);
  // The guide ends with its deal, once the scoring has been read.
  useEffect(() => (isOver && isGuided ? () => update(settings, { guide: false }) : undefined), [isOver]);

  function pick(card: Card): void {
    if (isMyTurn && choicesOf(view).includes(card)) flow.advance(playInMatch(match, card));
    else setAsked({ in: saved, for: 'why-not' });
  }

  function commentary(): string {
    const led = ledSuit(current);
    if (flow.hasFailed) return messages.engineFailed;
    if (deal.redeal !== undefined) return words.redealt(seating.names[deal.redeal]);
    if (flow.offersRedeal) return messages.poorHand;
    if (hint)
      return `${advice.hint(nameOf(hint.card))} ${advice.merits[hint.reason.code](hint.reason.points)}`;
    if (request === 'why-not' && led) return words.mustFollow(suitName(led, language.value));
    if (flow.lingers && lastTrick) {
      const taken = describeTrick(lastTrick, deal, seating);
      return isGuided ? `${taken} ${guideForTrick(lastTrick, view)}` : taken;
    }
    if (!isMyTurn) return '';
    return isGuided ? guideForTurn(view) : words.yourTurn;
  }

  const lastPlay = playsOf(deal).at(-1);
  // A shared deal is a fair comparison only without help.
  const undone = challenge === undefined && undoCard(match, seat);
  return (
    <div class="table baize" style={{ '--beat': `${flow.pace.beat}ms`, '--linger': `${flow.pace.linger}ms` }}>
      <Heading deal={deal} seating={seating} match={challenge ? undefined : match} />
      {isOver ? (
        <DealEnd id={id} table={table} flow={flow} />
      ) : (
        <Felt
          deal={deal}
          seating={seating}
          trick={flow.lingers && lastTrick ? lastTrick : current}
          turn={flow.lingers ? undefined : flow.turn}
          collects
        />
      )}
      <div class={`commentary ${isGuided && !isOver ? 'guided' : ''}`}>
        <p role="status">
          {lastPlay && (
            <span class="unseen">
              {messages.played(seating.names[lastPlay.seat], nameOf(lastPlay.card))}{' '}
            </span>
          )}
          {commentary()}
        </p>
        {flow.offersRedeal && (
          <div class="row">
            <button class="button compact gold" onClick={() => flow.advance(askRedeal(match, seat))}>
              {messages.redeal}
            </button>
            <button class="button compact" onClick={flow.declineRedeal}>
              {messages.keep}
            </button>
          </div>
        )}
      </div>
      {!isOver && (
        <Hand
          cards={view.hand}
          trump={suitOf(deal.trump)}
          legal={isMyTurn ? choicesOf(view) : []}
          hinted={hint?.card}
          onPick={pick}
        />
      )}
      <div class="tools">
        <Tool
          icon="hint"
          label={messages.hint}
          onClick={isMyTurn && !challenge && (() => setAsked({ in: saved, for: 'hint' }))}
        />
        <Tool icon="undo" label={messages.undo} onClick={undone && (() => flow.advance(undone))} />
        <Tool icon="cards" label={words.lastTrick} onClick={lastTrick && (() => setShowsLastTrick(true))} />
        {isGuided && (
          <Tool icon="close" label={messages.guide.skip} onClick={() => update(settings, { guide: false })} />
        )}
      </div>
      {showsLastTrick && <LastTrick deal={deal} seating={seating} onClose={() => setShowsLastTrick(false)} />}
    </div>
  );
}
