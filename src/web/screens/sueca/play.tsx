import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { humanSeatOf } from '../../../games/sueca/bots/seating.ts';
import { askRedeal, playInMatch, scoreOf, undoCard } from '../../../games/sueca/rules/match.ts';
import { scoreboardOf } from '../../../games/sueca/rules/scene.ts';
import { pairOf } from '../../../games/sueca/rules/seats.ts';
import { adviceMessages } from '../../../messages/sueca/advice.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { CardTable, Tool } from '../../components/card-table/card-table.tsx';
import { namesOf } from '../../storage/matches.ts';
import { currentMatch, inLanguage, settings } from '../../storage/settings.ts';
import { update } from '../../storage/stored.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { DealEnd } from './deal-end.tsx';
import { nameOf } from '../../components/card-table/faces.ts';
import { guideForTrick, guideForTurn } from './guide.ts';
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
  const { step, scene } = flow;
  const isMyTurn = scene.legal.length > 0;
  const isOver =
    (step.type === 'over' || step.type === 'deal') && deal.redeal === undefined && !scene.lingering;
  const isGuided = settings.value.guide;

  // A hint holds only for the state in which it was asked for.
  const [hintedIn, setHintedIn] = useState<unknown>();
  const hint = useAnswer(
    engine,
    hintedIn === saved ? `${match.deals.length} ${deal.play.join()}` : undefined,
    (api) => api.hintFor(view),
  );

  useEffect(() => {
    if (challenge === undefined && scoreOf(match).winner === null) currentMatch.value = id;
    else if (currentMatch.value === id) currentMatch.value = undefined;
  }, [isOver]);
  // The guide ends with its deal, once the scoring has been read.
  useEffect(() => (isOver && isGuided ? () => update(settings, { guide: false }) : undefined), [isOver]);

  function note(): string {
    if (flow.hasFailed) return messages.engineFailed;
    if (deal.redeal !== undefined) return words.redealt(seating.names[deal.redeal]);
    if (step.type === 'decide') return messages.poorHand;
    if (hint)
      return `${advice.hint(nameOf(hint.card))} ${advice.merits[hint.reason.code](hint.reason.points)}`;
    if (isGuided && scene.lingering) return guideForTrick(scene.lingering, view);
    return isGuided && isMyTurn ? guideForTurn(view) : '';
  }

  // A shared deal is a fair comparison only without help.
  const undone = challenge === undefined && undoCard(match, seat);
  const tools = (
    <>
      <Tool
        icon="hint"
        label={messages.hint}
        onClick={isMyTurn && !challenge && (() => setHintedIn(saved))}
      />
      <Tool icon="undo" label={messages.undo} onClick={undone && (() => flow.advance(undone))} />
      {isGuided && (
        <Tool icon="close" label={messages.guide.skip} onClick={() => update(settings, { guide: false })} />
      )}
    </>
  );
  return (
    <CardTable
      scene={scene}
      seating={seating}
      score={challenge ? undefined : scoreboardOf(match, pairOf(seat))}
      pace={flow.pace}
      result={isOver && <DealEnd id={id} table={table} flow={flow} />}
      note={note()}
      isGuided={isGuided}
      tools={tools}
      hinted={hint?.card}
      onPlay={(card) => flow.advance(playInMatch(match, card))}
    >
      {step.type === 'decide' && (
        <div class="row">
          <button class="button compact gold" onClick={() => flow.advance(askRedeal(match, seat))}>
            {messages.redeal}
          </button>
          <button class="button compact" onClick={flow.declineRedeal}>
            {messages.keep}
          </button>
        </div>
      )}
    </CardTable>
  );
}
