// What a founder can do about a pair once the event has started.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isWithdrawn } from '../../../../events/club-event/course.ts';
import { TABLE_POINTS } from '../../../../events/tournament/regulation.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { Form, Stepper, TextField } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { pairName, personName, type EventProps } from './shown.ts';

/** In a list of members, a bot. */
const BOT = 0;

type Props = EventProps & { readonly pair: number };

function Players({ event, members, pair, act }: Props): VNode {
  const labels = inLanguage(rulingMessages).pairs;
  const [partners, seated] = [event.pairs[pair] ?? [], new Set(event.pairs.flat())];
  const free = members.filter(({ id }) => !seated.has(id));
  const [draft, setDraft] = useState(partners.map((id) => id ?? BOT));
  const changed = ([0, 1] as const).filter((place) => draft[place] !== (partners[place] ?? BOT));
  async function save(): Promise<void> {
    // People first, so that the pair is never left with nobody.
    for (const place of changed.toSorted((one, other) => (draft[other] ?? BOT) - (draft[one] ?? BOT)))
      await act({ kind: 'substitute', pair, place, member: draft[place] || null });
  }
  return (
    <Form onSubmit={() => void save()}>
      {partners.map((own, place) => (
        <Select
          key={place}
          label={labels.player(place + 1)}
          value={draft[place] ?? BOT}
          options={[...new Set([own ?? BOT, ...free.map(({ id }) => id), BOT])]}
          name={(option) => free.find(({ id }) => id === option)?.name ?? personName(event, option || null)}
          onChange={(option) => setDraft(draft.with(place, option))}
        />
      ))}
      <p class="muted small">{labels.takesOver}</p>
      {changed.length > 0 && <button class="button primary">{inLanguage(rulingMessages).plan.save}</button>}
    </Form>
  );
}

function Penalties({ event, pair, act }: Props): VNode {
  const labels = inLanguage(rulingMessages).pairs;
  const [points, setPoints] = useState(1);
  const [reason, setReason] = useState('');
  const given = event.tournament?.penalties.filter((penalty) => penalty.pair === pair) ?? [];
  return (
    <Form
      onSubmit={() =>
        void act({ kind: 'penalty', penalty: { pair, points, scored: 0, reason: reason.trim() } })
      }
    >
      <Stepper
        label={labels.points}
        value={points}
        range={{ min: 1, max: TABLE_POINTS.max }}
        onChange={setPoints}
      />
      <TextField label={labels.reason} value={reason} onChange={setReason} />
      <button class="button compact">{labels.penalise}</button>
      {given.map((penalty, place) => (
        <button
          key={place}
          type="button"
          class="button compact"
          onClick={() => void act({ kind: 'lift-penalty', penalty })}
        >
          {labels.lift(penalty.points, penalty.reason)}
        </button>
      ))}
    </Form>
  );
}

export function Pairs(props: EventProps): VNode {
  const { event, act, confirm } = props;
  const labels = inLanguage(rulingMessages).pairs;
  const [pair, setPair] = useState(0);
  const isOut = isWithdrawn(event, pair);
  function toggle(): void {
    if (isOut) void act({ kind: 'withdraw', pair, isOut: false });
    else
      confirm(labels.withdraw, labels.withdraws(pairName(event, pair)), {
        kind: 'withdraw',
        pair,
        isOut: true,
      });
  }
  return (
    <details>
      <summary>{labels.title}</summary>
      <div class="panel stack">
        <Select
          label={inLanguage(tournamentMessages).columns.pair}
          value={pair}
          options={[...event.pairs.keys()]}
          name={(option) => pairName(event, option)}
          onChange={setPair}
        />
        <Players key={`${pair} ${event.pairs[pair]?.join()}`} {...props} pair={pair} />
        <button class="button compact" onClick={toggle}>
          {isOut ? labels.reinstate : labels.withdraw}
        </button>
        {event.tournament && event.tournament.settings.format !== 'knockout' && (
          <Penalties key={pair} {...props} pair={pair} />
        )}
      </div>
    </details>
  );
}
