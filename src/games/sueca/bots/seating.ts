// One person and three bots, as a record describes them.
import { at } from '../../../core/lists.ts';
import type { Match, Player } from '../rules/match.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../rules/seats.ts';
import { BOT_NAMES } from './characters.ts';
import { ENGINE_VERSION, LEVELS, type Level } from './levels.ts';

/** The person takes seat 0. */
export function seatBots(name: string, level: Level): BySeat<Player> {
  return bySeat((seat) =>
    seat === 0 ? { name } : { name: BOT_NAMES[seat], bot: { level, engine: ENGINE_VERSION } },
  );
}

export function humanSeatOf({ players, viewer }: Match): Seat {
  return viewer ?? SEATS.find((seat) => players?.[seat].bot === undefined) ?? 0;
}

/** A record that names nobody is played on against three bots. */
export function botSeatsOf(match: Match): Seat[] {
  return SEATS.filter((seat) => (match.players ? match.players[seat].bot : seat !== humanSeatOf(match)));
}

/** Whether the record is of several people, and does not say that it is the copy of one of them. */
export function isWatched(match: Match): boolean {
  return match.viewer === undefined && botSeatsOf(match).length < SEATS.length - 1;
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
