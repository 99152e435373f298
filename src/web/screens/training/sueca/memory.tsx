import './sueca.css';
import type { VNode } from 'preact';
import { seededRandom } from '../../../../core/random.ts';
import { CARD_INTERVAL } from '../../../../training/drills/limits.ts';
import {
  drawMemory,
  markMemory,
  MEMORY_ROUNDS,
  TRICKS,
  type MemoryRound,
} from '../../../../training/drills/memory.ts';
import type { Run } from '../../../../training/progress/run.ts';
import { RANKS } from '../../../../games/sueca/rules/cards.ts';
import { dealAfter } from '../../../../games/sueca/rules/deal.ts';
import { sceneOf } from '../../../../games/sueca/rules/scene.ts';
import { SEATS } from '../../../../games/sueca/rules/seats.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { suecaDrillMessages } from '../../../../messages/training/sueca-drills.ts';
import { CardsAhead } from '../../../components/card.tsx';
import { Form } from '../../../components/fields.tsx';
import { useBeat } from '../../../components/use-beat.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { Felt } from '../../../components/card-table/felt.tsx';
import { Frame } from '../frame.tsx';
import { NumberField, PaceFields, setting } from '../setting-fields.tsx';
import type { Plan, Showing } from '../plan.ts';
import { OwnRounds } from '../rounds.tsx';
import { runAt, startRun } from '../under-way.ts';
import { Questions, Review } from './questions.tsx';
import { compassSeating, trumpsOf } from './seating.ts';

/** A beat for each card, and one more in which the whole trick stays. */
const BEATS = SEATS.length + 1;

function Watching({
  round,
  ...run
}: Showing & { readonly round: MemoryRound; readonly interval: number }): VNode {
  const { reached } = useBeat({ ...run, count: round.tallies.length * BEATS });
  const number = Math.max(0, Math.ceil(reached / BEATS) - 1);
  const deal = dealAfter(
    round.deal,
    number * SEATS.length + Math.min(SEATS.length, reached - number * BEATS),
  );
  return (
    <div class="watching baize">
      <p class="row between small">
        <b>{trumpsOf(round.deal)}</b> {number + 1}/{round.tallies.length}
      </p>
      <div class="watched" aria-live="polite">
        <Felt scene={sceneOf(deal, { lingers: true })} seating={compassSeating(0)} />
      </div>
    </div>
  );
}

function memoryPlan({ seed, settings }: Run): Plan<MemoryRound> {
  const { tricks, interval } = settings.memory;
  return {
    drill: 'memory',
    detail: String(tricks),
    rounds: MEMORY_ROUNDS,
    interval,
    adapts: { of: 'memory', range: CARD_INTERVAL },
    draw: (index, voids) => drawMemory(tricks, seededRandom(`${seed} ${index + voids}`)),
    introduce: ({ deal }) => trumpsOf(deal),
    show: (round, showing) => <Watching round={round} interval={interval} {...showing} />,
    ask: (round, asking) => <Questions round={round} {...asking} />,
    mark: markMemory,
    review: (round, { given }) => <Review round={round} given={given} />,
  };
}

export function MemoryScreen(): VNode {
  const [messages, shared] = [inLanguage(suecaDrillMessages), inLanguage(drillMessages)];
  const cell = runAt('memoria');
  const run = cell.value;
  return (
    <Frame title={shared.names.memory}>
      {run ? (
        <OwnRounds plan={memoryPlan(run)} run={run} cell={cell} />
      ) : (
        <Form onSubmit={() => startRun(cell)}>
          <p>{messages.intro}</p>
          <NumberField label={messages.tricks} range={TRICKS} {...setting('memory', 'tricks')} />
          <PaceFields label={shared.cardPace} range={CARD_INTERVAL} {...setting('memory', 'interval')} />
          <button class="button primary">{shared.start}</button>
        </Form>
      )}
      <CardsAhead ranks={RANKS} />
    </Frame>
  );
}
