import './count.css';
import type { VNode } from 'preact';
import { DECKS } from '../../../../games/blackjack/shoe.ts';
import { RANKS, ranksByTag, SYSTEMS, type System } from '../../../../games/blackjack/systems.ts';
import {
  checkCount,
  COUNT_LIMITS,
  COUNT_MODES,
  isPaced,
  ROUNDINGS,
} from '../../../../training/drills/count.ts';
import { CARD_INTERVAL } from '../../../../training/drills/limits.ts';
import { formatCount, SYSTEM_NAMES } from '../../../../messages/programs/blackjack.ts';
import { countMessages, refuseTrueCount } from '../../../../messages/training/count-drill.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { CardsAhead } from '../../../components/card.tsx';
import { Dial, stopsIn } from '../../../components/dial.tsx';
import { Choice, Form, Problem } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { profile } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Frame } from '../frame.tsx';
import { NumberField, PaceFields, setting } from '../setting-fields.tsx';
import { OwnRounds } from '../rounds.tsx';
import { runAt, startRun } from '../under-way.ts';
import { countPlan } from './plan.tsx';

function Tags({ system }: { readonly system: System }): VNode {
  return (
    <dl class="tags" aria-label={SYSTEM_NAMES[system]}>
      {ranksByTag(system).map(({ tag, ranks }) => (
        <div key={tag}>
          <dt>{formatCount(tag, language.value)}</dt>
          <dd>{ranks.join(' ')}</dd>
        </div>
      ))}
    </dl>
  );
}

function CountFields(): VNode {
  const [messages, shared] = [inLanguage(countMessages), inLanguage(drillMessages)];
  const { mode, system } = profile.value.count;
  return (
    <>
      <div class="row even">
        <Select
          label={messages.mode}
          options={COUNT_MODES}
          name={(drill) => shared.names[drill]}
          {...setting('count', 'mode')}
        />
        <Select
          label={messages.system}
          options={SYSTEMS}
          name={(key) => SYSTEM_NAMES[key]}
          {...setting('count', 'system')}
        />
      </div>
      <Tags system={system} />
      {(mode === 'cards' || mode === 'pairs') && (
        <NumberField label={messages.every[mode]} range={COUNT_LIMITS.every} {...setting('count', 'every')} />
      )}
      {isPaced(mode) && (
        <PaceFields label={shared.cardPace} range={CARD_INTERVAL} {...setting('count', 'interval')} />
      )}
      {mode === 'true-count' && (
        <Choice
          label={messages.rounding}
          options={ROUNDINGS}
          name={(how) => messages.roundings[how]}
          {...setting('count', 'rounding')}
        />
      )}
      {mode === 'deck' ? (
        <NumberField
          label={messages.heldOutCount}
          range={COUNT_LIMITS.heldOut}
          {...setting('count', 'heldOut')}
        />
      ) : (
        <>
          <NumberField label={messages.decks} range={DECKS} {...setting('count', 'decks')} />
          <Dial
            label={messages.cut}
            stops={stopsIn(COUNT_LIMITS.cut, 5)}
            format={(share) => `${share}%`}
            {...setting('count', 'cut')}
          />
        </>
      )}
    </>
  );
}

export function CountScreen(): VNode {
  const shared = inLanguage(drillMessages);
  const cell = runAt('cartas');
  const run = cell.value;
  const settings = (run?.settings ?? profile.value).count;
  const problem = checkCount(settings) && refuseTrueCount(settings, language.value);
  return (
    <Frame title={run ? shared.names[settings.mode] : shared.counting}>
      {run ? (
        <>
          <OwnRounds plan={countPlan(run)} run={run} cell={cell} />
          <details>
            <summary>{SYSTEM_NAMES[settings.system]}</summary>
            <Tags system={settings.system} />
          </details>
        </>
      ) : (
        <Form onSubmit={() => problem || startRun(cell)}>
          <CountFields />
          <div class="stack actions">
            <Problem text={problem} />
            <button class="button primary" disabled={Boolean(problem)}>
              {shared.start}
            </button>
          </div>
        </Form>
      )}
      <CardsAhead ranks={RANKS} />
    </Frame>
  );
}
