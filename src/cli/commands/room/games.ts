// The games that a terminal can play at a table. Nothing else in the command asks which one it is.
import type { Settings } from '../../../online/protocol/games.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import type { Session } from '../../session.ts';
import { playSueca } from './stages.ts';
import type { Visit } from './visit.ts';

export interface Seated {
  readonly session: Session;
  readonly visit: Visit;
  /** The first of the match. */
  readonly view: RoomView;
  readonly options: { readonly bot?: string; readonly save?: string };
  /** For a game that takes the whole screen. */
  readonly stopNarrating: () => void;
}

export const GAMES: Partial<Record<Settings['game'], (seated: Seated) => Promise<void>>> = {
  sueca: playSueca,
};
