import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import { secureRandom } from '../../../core/random.ts';
import { feesCents, PLAYER_COUNT, poolCents } from '../../../events/poker-night/night.ts';
import { duesOf, type Player } from '../../../events/poker-night/players.ts';
import { addPlayers, mayRemove, removePlayer } from '../../../events/poker-night/revise.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { Form, TextField } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { PeopleList } from '../../components/people-list.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { ValueField } from '../../components/value-field.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { PlayerDialog } from './player-dialog.tsx';
import type { NightCell } from './shelf.ts';
import { BUY_IN, money, namesOf, RATE, readPlayer } from './wording.ts';

export function Players({ cell }: { readonly cell: NightCell }): VNode {
  const [labels, night] = [inLanguage(nightMessages), cell.value];
  const [line, setLine] = useState('');
  const [problem, setProblem] = useState('');
  const [edited, setEdited] = useState<number>();
  const room = PLAYER_COUNT.max - night.players.length;

  function add(): void {
    const player = readPlayer(line, night.players);
    if (!player.ok) return setProblem(player.problem);
    if (room === 0) return setProblem(labels.needPlayers);
    cell.value = addPlayers(night, [player.value], secureRandom());
    setLine('');
    setProblem('');
  }

  function save(index: number, player: Player): void {
    cell.value = { ...night, players: night.players.with(index, player) };
    setEdited(undefined);
  }

  return (
    <section class="panel stack">
      <h2>{labels.players}</h2>
      <div class="row even">
        <ValueField
          label={labels.buyIn}
          spelling={BUY_IN}
          value={night.buyInCents}
          keep={() => 0}
          keyboard="decimal"
          onChange={(buyInCents) => (cell.value = { ...night, buyInCents })}
        />
        <ValueField
          label={labels.rate}
          spelling={RATE}
          value={night.rate}
          keep={() => 0}
          onChange={(rate) => (cell.value = { ...night, rate })}
        />
      </div>
      <ul class="ledger night-players">
        {namesOf(night).map((name, index) => {
          const { buyInCents, feeCents } = duesOf(at(night.players, index), night);
          return (
            <li key={index} class="row">
              <button class="grow" aria-haspopup="dialog" onClick={() => setEdited(index)}>
                <b>{name}</b> <Pencil class="icon" aria-hidden="true" />{' '}
                <span class="muted small">
                  {feeCents === 0 ? money(buyInCents) : labels.pays(money(buyInCents), money(feeCents))}
                </span>
              </button>
              {mayRemove(night, index) && (
                <button
                  class="icon-button"
                  aria-label={labels.remove(name)}
                  onClick={() => changeUndoably(cell, removePlayer(night, index), labels.removed(name))}
                >
                  <Icon name="close" />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <Form class="add-player" onSubmit={add}>
        <TextField label={labels.entry} value={line} placeholder="Ana" problem={problem} onChange={setLine} />
        <button class="button">{labels.add}</button>
        <p class="muted small">{labels.entryHelp}</p>
      </Form>
      <PeopleList
        parse={(entry, earlier: readonly Player[]) => readPlayer(entry, [...night.players, ...earlier])}
        room={room}
        onAdd={(players) =>
          changeUndoably(cell, addPlayers(night, players, secureRandom()), labels.added(players.length))
        }
      />
      <p>
        <b>{labels.pool(money(poolCents(night)), money(feesCents(night)))}</b>
      </p>
      {edited !== undefined && edited < night.players.length && (
        <PlayerDialog
          night={night}
          index={edited}
          onSave={(player) => save(edited, player)}
          onClose={() => setEdited(undefined)}
        />
      )}
    </section>
  );
}
