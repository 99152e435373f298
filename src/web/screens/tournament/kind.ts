import { at } from '../../../core/lists.ts';
import { TOURNAMENT_FILE } from '../../../events/tournament/file.ts';
import type { Action } from '../../../events/tournament/actions.ts';
import { applyChange, type Ledger } from '../../../events/tournament/ledger.ts';
import { bracketOf, isDone, type Tournament } from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import type { EventKind, Opened } from '../../components/events.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { randomWord } from '../../storage/shelf.ts';
import { shelf } from './shelf.ts';

export const NEW = 'novo';

export type DeskProps = Opened<Ledger> & { readonly id: string };

/** The first round with a result missing, or else the last. */
export function currentRound({ rounds }: Tournament): number {
  const open = rounds.findIndex((round) => !isDone(round));
  return open === -1 ? rounds.length - 1 : open;
}

export function titleOf({ name, settings }: Tournament): string {
  return name.trim() || inLanguage(tournamentMessages).formats[settings.format];
}

export function roundName({ rounds }: Tournament, index: number): string {
  const { round, knockoutRound } = inLanguage(tournamentMessages);
  const drawn = at(rounds, index);
  return drawn.stage === 'league' ? round(index + 1) : knockoutRound(bracketOf(drawn).length);
}

export const TOURNAMENTS: EventKind<Ledger> = {
  screen: 'torneio',
  shelf,
  file: TOURNAMENT_FILE,
  title: titleOf,
  create: () => NEW,
};

/** The event after the organiser's actions, or as it was if they are refused. */
export function after(ledger: Ledger, ...actions: Action[]): Ledger {
  const changed = applyChange(ledger, { id: randomWord(), by: { organiser: '' }, at: Date.now(), actions });
  return changed.ok ? changed.value : ledger;
}

/** A change that can be undone. `dropped` counts the results that a new draw took with it. */
export function changeTournament(id: string, changed: Ledger, said: string, dropped = 0): void {
  const loss = dropped > 0 ? ` ${inLanguage(tournamentMessages).done.dropped(dropped)}` : '';
  changeUndoably(TOURNAMENTS.shelf.get(id), changed, said + loss);
}
