// The games that a table can play, as the page shows them. Nothing else in the page asks which one it is.
import type { VNode } from 'preact';
import type { TableStyle } from '../../../games/sueca/rules/rules.ts';
import type { BySeat } from '../../../games/sueca/rules/seats.ts';
import type { Settings, Table } from '../../../online/protocol/games.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import { raceGame } from './race-game.tsx';
import { suecaGame } from './sueca-game.tsx';
import type { RoomProps } from './session.ts';

export interface FieldsProps<Chosen = Settings> {
  readonly settings: Chosen;
  readonly names: BySeat<string | undefined>;
  readonly onChange: (settings: Settings) => void;
}

export interface PageGame<Chosen = Settings, Shown = Table> {
  title(): string;
  usualSettings(): Chosen;
  /** How the lobby lays the seats out, and what it says of them. */
  lobby(
    settings: Chosen,
  ): Pick<TableStyle, 'direction'> & { readonly hint?: string; readonly startShort?: string };
  /** Whether the match waits for this client. */
  isAwaited(view: RoomView, table: Shown): boolean;
  Fields(this: void, props: FieldsProps<Chosen>): VNode;
  Table(this: void, props: RoomProps & { readonly table: Shown; readonly onMenu: () => void }): VNode | null;
}

export const GAMES: Readonly<Record<Settings['game'], PageGame>> = { sueca: suecaGame, race: raceGame };
