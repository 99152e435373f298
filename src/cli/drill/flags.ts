import type { Command } from 'commander';
import type { Language } from '../../core/language.ts';
import { ROUNDS } from '../../training/drills/limits.ts';
import { commandMessages } from '../../messages/common/command.ts';
import { drillMessages } from '../../messages/training/drills.ts';
import { UsageError } from '../exit-codes.ts';
import { wholeFlag } from '../flags.ts';

/** Commander gives a game's flags to the game, wherever they stand. This hands them on to its drill, or refuses them. */
function takeParentsFlags(command: Command, language: Language): void {
  const { parent } = command;
  if (parent === null) return;
  for (const option of parent.options) {
    const name = option.attributeName();
    if (parent.getOptionValueSource(name) !== 'cli') continue;
    if (!command.options.some(({ long }) => long === option.long))
      throw new UsageError(commandMessages[language].unknownOption(option.long ?? name));
    command.setOptionValueWithSource(name, parent.getOptionValue(name), 'cli');
  }
}

/** Adds `--interval` and `--rounds`, and sets the drill apart from the game above it. */
export function addDrillFlags(
  command: Command,
  language: Language,
  rounds: number,
  intervalHelp = drillMessages[language].cardIntervalHelp,
): Command {
  return command
    .option('--interval <MS>', intervalHelp, wholeFlag('--interval', language, { min: 0, max: 60_000 }))
    .option(
      '--rounds <N>',
      drillMessages[language].roundsHelp(rounds),
      wholeFlag('--rounds', language, ROUNDS),
    )
    .configureHelp({
      ...command.configureHelp(),
      visibleGlobalOptions: () => [...(command.parent?.parent?.options ?? [])],
    })
    .hook('preAction', () => takeParentsFlags(command, language));
}
