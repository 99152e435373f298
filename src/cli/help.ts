// Commander speaks only English; this file puts its help and its errors into the user's language.
import type { Command, CommanderError } from 'commander';
import type { Language } from '../core/language.ts';
import { excerpt } from '../core/text.ts';
import { commandMessages } from '../messages/common/command.ts';

export function pathOf(command: Command): string {
  return command.parent === null ? command.name() : `${pathOf(command.parent)} ${command.name()}`;
}

/** Subcommands made afterwards inherit all of this. */
export function translateHelp(program: Command, language: Language): void {
  const messages = commandMessages[language];
  const titles: Readonly<Record<string, string>> = messages.titles;
  program.helpOption('-h, --help', messages.help).configureHelp({
    showGlobalOptions: true,
    styleTitle: (title) => titles[title] ?? title,
    commandUsage: (command) =>
      `${pathOf(command)} ${command.usage()}`
        .replace('[options]', `[${messages.optionsWord}]`)
        .replace('[command]', `[${messages.commandWord}]`),
    subcommandTerm: (command) => [command.name(), ...command.aliases().slice(0, 1)].join(', '),
    // Defaults are part of each translated description.
    optionDescription: (option) => option.description,
    argumentDescription: (argument) => argument.description,
  });
}

export function addExample(command: Command, language: Language, ...lines: string[]): Command {
  return command.addHelpText(
    'after',
    ['', commandMessages[language].example, ...lines.map((line) => `  ${line}`)].join('\n'),
  );
}

export function describeCommanderError(
  { code, message }: CommanderError,
  command: Command,
  language: Language,
): string {
  const messages = commandMessages[language];
  const [first = '', second = ''] = Array.from(message.matchAll(/'(.*?)'/gs), ([, name = '']) =>
    excerpt(name),
  );
  const suggestion = /\(Did you mean (?:one of )?(.+)\?\)$/.exec(message)?.[1];
  const hint = suggestion === undefined ? '' : ` ${messages.didYouMean(suggestion)}`;
  switch (code) {
    case 'commander.unknownCommand':
      return messages.unknownCommand(first) + hint;
    case 'commander.unknownOption':
      return messages.unknownOption(first) + hint;
    case 'commander.missingArgument':
      return messages.missingArgument(first);
    case 'commander.optionMissingArgument':
      return messages.missingValue(first);
    case 'commander.missingMandatoryOptionValue':
      return messages.missingOption(first);
    case 'commander.conflictingOption':
      return messages.conflictingOptions(first, second);
    case 'commander.excessArguments':
      return command.commands.length > 0
        ? messages.unknownCommand(excerpt(command.args[0] ?? ''))
        : messages.tooManyArguments;
    default:
      return message;
  }
}
