// A command's file is loaded only when it is named, which keeps start-up short.
import type { Command } from 'commander';
import type { Language } from '../core/language.ts';

export interface LazyCommand<Name extends string> {
  readonly name: Name;
  readonly aliases: readonly string[];
  /** `define` adds the command's arguments, options, example and action. */
  load(): Promise<{ define(command: Command, language: Language): void }>;
}

export function addLazyCommands<Name extends string>(
  parent: Command,
  commands: readonly LazyCommand<Name>[],
  summaries: Readonly<Record<Name, string>>,
  language: Language,
): void {
  for (const { name, aliases } of commands)
    parent.command(name).aliases(aliases).description(summaries[name]);
  parent.helpCommand(false).hook('preSubcommand', async (_, chosen) => {
    const module = await commands.find(({ name }) => name === chosen.name())?.load();
    module?.define(chosen, language);
  });
}
