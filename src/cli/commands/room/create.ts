import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import type { Level } from '../../../games/sueca/bots/levels.ts';
import { SEATS } from '../../../games/sueca/rules/seats.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { formatLink, parseBase } from '../../../online/protocol/links.ts';
import { createRoom } from '../../../online/protocol/requests.ts';
import { CLOCK_SECONDS } from '../../../online/protocol/table.ts';
import { flagParser, wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { hostKeyOption } from '../../host-key.ts';
import { drawQrCode } from '../../io/qr-code.ts';
import { openSession, type Session } from '../../session.ts';
import { addRulesOptions, DEFAULT_LEVEL, rulesOf, type RulesOptions } from '../sueca/play/options.ts';
import { levelFlag } from '../sueca/shared.ts';

interface Options extends RulesOptions {
  readonly level: Level;
  readonly players: number;
  readonly clock: number;
  readonly hostKey?: string;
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
  const { help, useUrl } = roomCommandMessages[language];
  addExample(command, language, 'tento sala criar http://127.0.0.1:4120 --players 2')
    .argument('<URL>', help.url, flagParser('URL', language, useUrl, parseBase))
    .option(
      '--players <N>',
      help.players,
      wholeFlag('--players', language, { min: 1, max: SEATS.length }),
      SEATS.length,
    )
    .option(
      '--level <N>',
      suecaCommandMessages[language].help.level(DEFAULT_LEVEL),
      levelFlag(language),
      DEFAULT_LEVEL,
    )
    .option('--clock <SECONDS>', help.clock, wholeFlag('--clock', language, CLOCK_SECONDS), 0)
    .addOption(hostKeyOption(language, 'client'));
  addRulesOptions(command, language).action((base: string, options: Options) =>
    create(openSession(command, language), base, options),
  );
}
