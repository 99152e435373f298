import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { guidanceFor } from '../../../games/sueca/coach/guide.ts';
import { suitOf } from '../../../games/sueca/rules/cards.ts';
import { askRedeal, keepHand, playInMatch, undoCard } from '../../../games/sueca/rules/match.ts';
import { scoreboardOf } from '../../../games/sueca/rules/scene.ts';
import { pairOf } from '../../../games/sueca/rules/seats.ts';
import { adviceMessages, describeHint } from '../../../messages/sueca/advice.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { describeGuidance, guideMessages } from '../../../messages/sueca/guide.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { CardTable, Tool } from '../../components/card-table/card-table.tsx';
import { nameOf } from '../../components/card-table/faces.ts';
import { Dialog } from '../../components/dialog.tsx';
import { seatingOf } from '../../storage/matches.ts';
import { currentMatch, inLanguage, language, settings } from '../../storage/settings.ts';
import { update } from '../../storage/stored.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { Explained } from '../review/explanation.tsx';
import { DealEnd } from './deal-end.tsx';
import { useMatch, type Table } from './use-match.ts';

export function Play({ id, table }: { readonly id: string; readonly table: Table }): VNode {
  const { saved, deal, challenge } = table;
  const { match } = saved;
  const [words, messages, advice] = [
    inLanguage(tableMessages),
    inLanguage(webSuecaMessages),
    inLanguage(adviceMessages),
  ];
  const [guide, coach] = [inLanguage(guideMessages), inLanguage(coachMessages)];
  const engine = useWorker(suecaEngine);
  const flow = useMatch(table, engine);
  const seating = seatingOf(saved);
  const { seat } = seating;
  const voice = { language: language.value, names: seating.names };
  const view = flow.viewFor(seat);
  const { step, scene } = flow;
  const isMyTurn = scene.legal.length > 0;
  const isOver =
    !scene.lingering && (step.type === 'over' || (step.type === 'deal' && deal.redeal === undefined));
  const isGuided = settings.value.guide;

  // A hint holds only for the state in which it was asked for. The guide asks at each turn after the first.
  const [hintedIn, setHintedIn] = useState<unknown>();
  const [explainedIn, setExplainedIn] = useState<unknown>();
  const guidance = isGuided && isMyTurn ? guidanceFor(view) : undefined;
  const isAsked = hintedIn === saved;
  const isExplained = explainedIn === saved;
  const wantsHint =
    isAsked || isExplained || (guidance !== undefined && guidance.rule !== 'goal' && !challenge);
  const hint = useAnswer(engine, wantsHint ? `${match.deals.length} ${deal.play.join()}` : undefined, (api) =>
    api.hintFor(view),
  );

  useEffect(() => {
    if (challenge === undefined && step.type !== 'over') currentMatch.value = id;
    else if (currentMatch.value === id) currentMatch.value = undefined;
  }, [step.type === 'over']);
  // The guide ends with its deal, once the scoring has been read.
  useEffect(() => (isOver && isGuided ? () => update(settings, { guide: false }) : undefined), [isOver]);

  function note(): string {
    if (flow.hasFailed) return messages.engineFailed;
    if (deal.redeal !== undefined) return words.redealt(seating.names[deal.redeal]);
    if (step.type === 'decide') return messages.poorHand;
    const reason = hint && describeHint(hint, voice, 'brief');
    if (hint && isAsked) return `${advice.hint(nameOf(hint.card))} ${reason}`;
    if (guidance && !scene.lingering) return `${describeGuidance(guidance, language.value)} ${reason ?? ''}`;
    if (!isGuided || !scene.lingering) return '';
    return scene.onTable.some(({ card }) => suitOf(card) === suitOf(deal.trump))
      ? guide.wonByTrump
      : guide.wonBySuit;
  }

  function explain(): void {
    if (guidance === undefined) setHintedIn(saved);
    setExplainedIn(saved);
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
      <Tool icon="why" label={coach.why} onClick={isMyTurn && !challenge && explain} />
      <Tool icon="undo" label={messages.undo} onClick={undone && (() => flow.advance(undone))} />
      {isGuided && (
        <Tool icon="close" label={guide.skip} onClick={() => update(settings, { guide: false })} />
      )}
    </>
  );
  return (
    <>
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
            <button class="button compact" onClick={() => flow.advance(keepHand(match, seat))}>
              {messages.keep}
            </button>
          </div>
        )}
      </CardTable>
      {isExplained && hint && (
        <Dialog title={coach.whyCard} onClose={() => setExplainedIn(undefined)}>
          {hint.explanation ? (
            <Explained explanation={hint.explanation} mood="hint" seating={seating} />
          ) : (
            <p>
              {advice.hint(nameOf(hint.card))} {describeHint(hint, voice, 'whole')}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
