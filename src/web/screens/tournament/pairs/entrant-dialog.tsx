import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { cleanCell } from '../../../../core/sheet/rows.ts';
import type { Entrant } from '../../../../events/tournament/model.ts';
import { entrantNamed } from '../../../../events/tournament/names.ts';
import { pairMessages } from '../../../../messages/events/organising/pairs.ts';
import { realCardsMessages } from '../../../../messages/events/real-cards.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { Form, TextField } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';

export function nameOfPlayers([first = '', second = '']: readonly string[]): string {
  return first && second ? inLanguage(pairMessages).joined(first, second) : first || second;
}

/** Whether the name only says who plays, and so follows a change of player. */
export function isNamedAfterPlayers({ name, players }: Entrant): boolean {
  return (
    players.length > 0 &&
    (entrantNamed(name).players.join() === players.join() || name === nameOfPlayers(players))
  );
}

interface Props {
  readonly title: string;
  /** Missing for new people. */
  readonly entrant?: Entrant;
  /** Said once a player differs. */
  readonly warning?: string | undefined;
  readonly onSave: (entrant: Entrant) => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function EntrantDialog({ title, entrant, warning, onSave, onClose, children }: Props): VNode {
  const labels = inLanguage(pairMessages);
  const was = [0, 1].map((player) => entrant?.players[player] ?? '');
  const [players, setPlayers] = useState(was);
  const [name, setName] = useState(entrant && !isNamedAfterPlayers(entrant) ? entrant.name : '');
  const [substitute, setSubstitute] = useState(entrant?.substitute ?? '');
  const [contact, setContact] = useState(entrant?.contact ?? '');
  const people = players.map(cleanCell);
  const isChanged = people.join() !== was.join();
  const usual = entrant && isNamedAfterPlayers(entrant) && !isChanged ? entrant.name : nameOfPlayers(people);

  function save(): void {
    const own = cleanCell(name) || usual;
    onSave({
      ...entrant,
      name: own,
      players: people.some(Boolean) ? people : entrantNamed(own).players,
      substitute: cleanCell(substitute) || undefined,
      contact: contact.trim() || undefined,
    });
  }

  function swap(player: number): void {
    setPlayers(players.with(player, substitute));
    setSubstitute(players[player] ?? '');
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={save}>
        <div class="row even">
          {players.map((player, index) => (
            <TextField
              key={index}
              label={labels.player(index + 1)}
              value={player}
              onChange={(text) => setPlayers(players.with(index, text))}
            />
          ))}
        </div>
        <TextField label={labels.name} value={name} placeholder={usual} onChange={setName} />
        <div class="row even">
          <TextField label={labels.substitute} value={substitute} onChange={setSubstitute} />
          <TextField label={labels.contact} value={contact} onChange={setContact} />
        </div>
        <p class="muted small">{labels.contactNote}</p>
        {entrant &&
          cleanCell(substitute) !== '' &&
          people.map(
            (player, index) =>
              player !== '' && (
                <button key={index} type="button" class="button compact" onClick={() => swap(index)}>
                  {labels.swap(isolated(cleanCell(substitute)), isolated(player))}
                </button>
              ),
          )}
        {children}
        {warning && isChanged && was.some(Boolean) && (
          <p class="warn small" role="status">
            {warning}
          </p>
        )}
        <button class="button primary">{inLanguage(realCardsMessages).events.save}</button>
      </Form>
    </Dialog>
  );
}
