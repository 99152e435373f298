import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { SEATS } from '../../../games/sueca/rules/seats.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { formatLink } from '../../../online/protocol/links.ts';
import { createRoom } from '../../../online/protocol/requests.ts';
import { wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { drawQrCode } from '../../io/qr-code.ts';
import { openSession, type Session } from '../../session.ts';
import { rulesOf } from '../sueca/play/options.ts';
import { addTableOptions, type TableOptions } from './table-options.ts';

interface Options extends TableOptions {
  readonly players: number;
}

async function create({ printer, language, json }: Session, base: string, options: Options): Promise<void> {
  const { level, clock, players: startAt } = options;
  const settings = { game: 'sueca', rules: rulesOf(options, language), level, clock, startAt };
  const room = await createRoom(base, settings, options.hostKey);
  if (!room.ok) return printer.refuse(`${base}: ${roomMessages[language].endings[room.problem]}`);
  const link = formatLink(room.value);
  printer.emit({ event: 'room', link, code: room.value.code });
  printer.say(link);
  if (process.stdout.isTTY && !json)
    printer.say(`${drawQrCode(link)}\n${roomCommandMessages[language].startsAt(startAt)}`);
}

export function define(command: Command, language: Language): void {
  const { help } = roomCommandMessages[language];
  addExample(command, language, 'tento sala criar http://127.0.0.1:4120 --players 2').option(
    '--players <N>',
    help.players,
    wholeFlag('--players', language, { min: 1, max: SEATS.length }),
    SEATS.length,
  );
  addTableOptions(command, language).action((base: string, options: Options) =>
    create(openSession(command, language), base, options),
  );
}
