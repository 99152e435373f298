// What making a room and making a club both ask for.
import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import type { Level } from '../../../games/sueca/bots/levels.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { parseBase } from '../../../online/protocol/links.ts';
import { CLOCK_SECONDS } from '../../../online/protocol/table.ts';
import { flagParser, wholeFlag } from '../../flags.ts';
import { hostKeyOption } from '../../host-key.ts';
import { addRulesOptions, DEFAULT_LEVEL, type RulesOptions } from '../sueca/play/options.ts';
import { levelFlag } from '../sueca/shared.ts';

export interface TableOptions extends RulesOptions {
  readonly level: Level;
  readonly clock: number;
  readonly hostKey?: string;
}

/** The server's address too, as the first argument. */
export function addTableOptions(command: Command, language: Language): Command {
  const { help, useUrl } = roomCommandMessages[language];
  command
    .argument('<URL>', help.url, flagParser('URL', language, useUrl, parseBase))
    .option(
      '--level <N>',
      suecaCommandMessages[language].help.level(DEFAULT_LEVEL),
      levelFlag(language),
      DEFAULT_LEVEL,
    )
    .option('--clock <SECONDS>', help.clock, wholeFlag('--clock', language, CLOCK_SECONDS), 0)
    .addOption(hostKeyOption(language, 'client'));
  return addRulesOptions(command, language);
}
