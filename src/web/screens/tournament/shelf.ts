import { TOURNAMENT_FILE } from '../../../events/tournament/file.ts';
import { Shelf } from '../../storage/shelf.ts';

export const shelf = new Shelf(TOURNAMENT_FILE, 'tournament');
