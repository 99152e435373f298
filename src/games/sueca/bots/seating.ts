// One person and three bots, as a record describes them.
import { at } from '../../../core/lists.ts';
import type { Match, Player } from '../rules/match.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../rules/seats.ts';
import { ENGINE_VERSION, LEVELS, type Level } from './levels.ts';

/** The person takes seat 0. */
export function seatBots(names: BySeat<string>, level: Level): BySeat<Player> {
  return bySeat((seat) => ({
    name: names[seat],
    ...(seat !== 0 && { bot: { level, engine: ENGINE_VERSION } }),
  }));
}

export function humanSeatOf({ players, viewer }: Match): Seat {
  return viewer ?? SEATS.find((seat) => players?.[seat].bot === undefined) ?? 0;
}

/** The level that plays each seat: the record's, as near as this engine has it, or else `fallback`. */
export function levelsOf({ players }: Match, fallback: Level): BySeat<Level> {
  return bySeat((seat) => at(LEVELS, Math.min(LEVELS.length, players?.[seat].bot?.level ?? fallback) - 1));
}

/** The match with its bots marked as this engine's, and moved to `level` if one is given. */
export function withBotsAt(match: Match, level: Level | undefined): Match {
  const { players } = match;
  if (players === undefined) return match;
  const update = (player: Player): Player =>
    player.bot
      ? { ...player, bot: { ...player.bot, level: level ?? player.bot.level, engine: ENGINE_VERSION } }
      : player;
  return { ...match, players: bySeat((seat) => update(players[seat])) };
}
