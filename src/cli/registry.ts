// The list of commands. A command's file is loaded only when it is named, which keeps start-up short.
import type { Command } from 'commander';
import type { Language } from '../core/language.ts';

export interface LazyCommand<Name extends string> {
  readonly name: Name;
  readonly aliases: readonly string[];
  /** `define` adds the command's arguments, options, example and action. */
  load(): Promise<{ define(command: Command, language: Language): void }>;
}

export const PROGRAMS = [
  { name: 'servir', aliases: ['serve'], load: () => import('./commands/serve/index.ts') },
  { name: 'sala', aliases: ['room'], load: () => import('./commands/room/index.ts') },
  { name: 'sueca', aliases: [], load: () => import('./commands/sueca/index.ts') },
  { name: 'soma', aliases: ['sum-race', 'sum', 'race'], load: () => import('./commands/sum-race/index.ts') },
  { name: 'vinte-e-um', aliases: ['blackjack'], load: () => import('./commands/blackjack/index.ts') },
  { name: 'despoir', aliases: [], load: () => import('./commands/despoir.ts') },
  { name: 'trials', aliases: [], load: () => import('./commands/trials.ts') },
  { name: 'fichas', aliases: ['chips'], load: () => import('./commands/chips.ts') },
  { name: 'taxa', aliases: ['entry-fee', 'fee'], load: () => import('./commands/entry-fee.ts') },
  { name: 'poker', aliases: [], load: () => import('./commands/poker.ts') },
  { name: 'nulos', aliases: ['mask'], load: () => import('./commands/nulos.ts') },
] as const;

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
