import type { RoomModule } from '../room/module.ts';
import { openToClubs } from './club-table/index.ts';
import { club } from './club/index.ts';
import { live } from './live/index.ts';
import { race } from './race/index.ts';
import { sueca } from './sueca/index.ts';
import { tableFor } from './table/index.ts';

/** Every kind of room. Games that share a table can be switched in its lobby. */
export const MODULES: readonly RoomModule[] = [openToClubs(tableFor([sueca, race])), club, live];
