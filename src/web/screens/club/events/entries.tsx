// An event before its start: who has entered, and with whom.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { fewestPairs } from '../../../../events/club-event/model.ts';
import { sortWishes } from '../../../../events/club-event/pairs.ts';
import { clubEventMessages } from '../../../../messages/club/events.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { Icon } from '../../../components/icon.tsx';
import { Select } from '../../../components/select.tsx';
import { offerUndo } from '../../../components/undo.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { partnersName, peopleNames, personName, type Choice, type EventProps } from './shown.ts';

/** In a list of members, the choice of none. */
const BY_LOT = 0;

function OwnEntry({ club, event, members, act }: EventProps): VNode {
  const you = club.you.id;
  const labels = inLanguage(clubEventMessages).entries;
  const [draft, setDraft] = useState(BY_LOT);
  const own = event.wishes.find(({ member }) => member === you);
  const chosen = own ? (own.partner ?? BY_LOT) : draft;
  const suitors = event.wishes.filter(({ partner }) => partner === you).map(({ member }) => member);
  const others = members
    .filter(({ id }) => id !== you)
    .toSorted((a, b) => a.name.localeCompare(b.name, language.value));
  const enter = (partner: number): void =>
    void act({ kind: 'enter', partner: partner === BY_LOT ? null : partner });
  const nameOf = (id: number): string => isolated(personName(event, id));

  async function leave(): Promise<void> {
    if (await act({ kind: 'leave' })) offerUndo(labels.left, () => enter(chosen));
  }
  function status(): string {
    if (chosen === BY_LOT) return labels.single;
    return suitors.includes(chosen) ? labels.agreed(nameOf(chosen)) : labels.asked(nameOf(chosen));
  }

  return (
    <div class="panel stack">
      <p role="status" class={own ? 'good' : 'unseen'}>
        {own && `${status()} ${labels.awaitsStart}`}
      </p>
      {suitors
        .filter((id) => id !== own?.partner)
        .map((id) => (
          <div key={id} class="stack">
            <p>{labels.invited(nameOf(id))}</p>
            <button class="button gold" onClick={() => enter(id)}>
              {labels.accept(nameOf(id))}
            </button>
          </div>
        ))}
      <Select
        label={labels.partner}
        value={chosen}
        options={[BY_LOT, ...others.map(({ id }) => id)]}
        name={(option) => others.find(({ id }) => id === option)?.name ?? labels.byLot}
        onChange={own ? enter : setDraft}
      />
      <button
        class={own ? 'button compact' : 'button primary'}
        onClick={() => (own ? void leave() : enter(draft))}
      >
        {own ? labels.leave : labels.enter}
      </button>
    </div>
  );
}

export function Entries(props: EventProps): VNode {
  const { event, mayRule, confirm } = props;
  const [labels, rulings] = [inLanguage(clubEventMessages).entries, inLanguage(rulingMessages)];
  const { agreed, singles } = sortWishes(event.wishes);
  const [count, fewest] = [Math.ceil(event.wishes.length / 2), fewestPairs(event.plan)];

  function strike(entrants: readonly number[]): VNode | false {
    const title = rulings.strike(peopleNames(event, entrants));
    const choices = entrants.map((member): Choice => [
      rulings.strike(peopleNames(event, [member])),
      { kind: 'strike', member },
    ]);
    return (
      mayRule && (
        <button
          class="icon-button"
          aria-label={title}
          onClick={() => confirm(title, rulings.strikes, choices)}
        >
          <Icon name="close" />
        </button>
      )
    );
  }

  return (
    <>
      <OwnEntry {...props} />
      <h3>{labels.title}</h3>
      {count === 0 && <p class="muted">{labels.nobody}</p>}
      <ul class="entrants">
        {agreed.map((partners) => (
          <li key={partners[0]} class="row">
            <b class="grow">{partnersName(event, partners)}</b>
            {strike(partners)}
          </li>
        ))}
        {singles.map(({ member, partner }) => (
          <li key={member} class="row">
            <span class="grow">
              <bdi>{personName(event, member)}</bdi>{' '}
              <span class="muted small">
                {partner === null ? labels.drawn : labels.waitsFor(isolated(personName(event, partner)))}
              </span>
            </span>
            {strike([member])}
          </li>
        ))}
      </ul>
      <p class="muted small">
        {count < fewest ? rulings.needs(fewest) : singles.length % 2 === 1 && labels.oddOne}
      </p>
      {mayRule && count >= fewest && (
        <button
          class="button primary"
          onClick={() => confirm(rulings.start, rulings.startsWith(count), { kind: 'start' })}
        >
          {rulings.start}
        </button>
      )}
    </>
  );
}
