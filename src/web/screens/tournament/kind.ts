import { at } from '../../../core/lists.ts';
import { TOURNAMENT_FILE } from '../../../events/tournament/file.ts';
import { isDone, type Tournament } from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import type { EventKind, Opened } from '../../components/events.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { Shelf } from '../../storage/shelf.ts';

export const NEW = 'novo';

export type DeskProps = Opened<Tournament> & { readonly id: string };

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
  const { stage, fixtures } = at(rounds, index);
  return stage === 'league' ? round(index + 1) : knockoutRound(fixtures.length);
}

export const TOURNAMENTS: EventKind<Tournament> = {
  screen: 'torneio',
  shelf: new Shelf(TOURNAMENT_FILE, 'tournament'),
  file: TOURNAMENT_FILE,
  title: titleOf,
  create: () => NEW,
};

/** A change that can be undone. `dropped` counts the results that a new draw took with it. */
export function changeTournament(id: string, changed: Tournament, said: string, dropped = 0): void {
  const loss = dropped > 0 ? ` ${inLanguage(tournamentMessages).done.dropped(dropped)}` : '';
  changeUndoably(TOURNAMENTS.shelf.get(id), changed, said + loss);
}
