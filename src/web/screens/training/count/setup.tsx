import './count.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DECKS } from '../../../../games/blackjack/shoe.ts';
import { RANKS, ranksByTag, SYSTEMS, type System } from '../../../../games/blackjack/systems.ts';
import {
  checkCount,
  COUNT_LIMITS,
  COUNT_MODES,
  isPaced,
  ROUNDINGS,
  type CountSettings,
} from '../../../../training/drills/count.ts';
import { CARD_INTERVAL } from '../../../../training/drills/limits.ts';
import { formatCount, SYSTEM_NAMES } from '../../../../messages/programs/blackjack.ts';
import { countMessages, refuseTrueCount } from '../../../../messages/training/count-drill.ts';
import { drillMessages } from '../../../../messages/training/drills.ts';
import { CardsAhead } from '../../../components/card.tsx';
import { Dial, stopsIn } from '../../../components/dial.tsx';
import { Choice, Form, Problem } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { changeSettings, profile } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { Frame } from '../frame.tsx';
import { PaceFields } from '../pace-fields.tsx';
import { CountRounds } from './plan.tsx';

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

function change<Key extends keyof CountSettings>(key: Key): (value: CountSettings[Key]) => void {
  return (value) => changeSettings('count', { [key]: value });
}

function CountFields({ settings }: { readonly settings: CountSettings }): VNode {
  const [messages, shared] = [inLanguage(countMessages), inLanguage(drillMessages)];
  const { mode, system, decks, cut, every, heldOut, rounding } = settings;
  return (
    <>
      <div class="row even">
        <Select
          label={messages.mode}
          value={mode}
          options={COUNT_MODES}
          name={(drill) => shared.names[drill]}
          onChange={change('mode')}
        />
        <Select
          label={messages.system}
          value={system}
          options={SYSTEMS}
          name={(key) => SYSTEM_NAMES[key]}
          onChange={change('system')}
        />
      </div>
      <Tags system={system} />
      {(mode === 'cards' || mode === 'pairs') && (
        <Dial
          label={messages.every[mode]}
          value={every}
          stops={stopsIn(COUNT_LIMITS.every)}
          onChange={change('every')}
        />
      )}
      {isPaced(mode) && <PaceFields label={shared.cardPace} of="count" range={CARD_INTERVAL} />}
      {mode === 'true-count' && (
        <Choice
          label={messages.rounding}
          value={rounding}
          options={ROUNDINGS}
          name={(how) => messages.roundings[how]}
          onChange={change('rounding')}
        />
      )}
      {mode === 'deck' ? (
        <Choice
          label={messages.heldOutCount}
          value={heldOut}
          options={stopsIn(COUNT_LIMITS.heldOut)}
          name={String}
          onChange={change('heldOut')}
        />
      ) : (
        <>
          <Choice
            label={messages.decks}
            value={decks}
            options={stopsIn(DECKS)}
            name={String}
            onChange={change('decks')}
          />
          <Dial
            label={messages.cut}
            value={cut}
            stops={stopsIn(COUNT_LIMITS.cut, 5)}
            format={(share) => `${share}%`}
            onChange={change('cut')}
          />
        </>
      )}
    </>
  );
}

export function CountScreen(): VNode {
  const shared = inLanguage(drillMessages);
  const [isTraining, setTraining] = useState(false);
  const settings = profile.value.count;
  const problem = checkCount(settings) && refuseTrueCount(settings, language.value);
  // Another tab may change the settings; only the pace can change under a shoe.
  const shoe = JSON.stringify({ ...settings, interval: 0 });
  return (
    <Frame title={isTraining ? shared.names[settings.mode] : shared.counting}>
      {isTraining && !problem ? (
        <>
          <CountRounds key={shoe} settings={settings} onLeave={() => setTraining(false)} />
          <details>
            <summary>{SYSTEM_NAMES[settings.system]}</summary>
            <Tags system={settings.system} />
          </details>
        </>
      ) : (
        <Form onSubmit={() => setTraining(!problem)}>
          <CountFields settings={settings} />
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
