import { at } from '../../../core/lists.ts';
import { TOURNAMENT_FILE } from '../../../events/tournament/file.ts';
import type { Tournament } from '../../../events/tournament/model.ts';
import { tournamentMessages } from '../../../messages/events/tournament.ts';
import type { EventKind } from '../../components/events.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { Shelf } from '../../storage/shelf.ts';

export const NEW = 'novo';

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
