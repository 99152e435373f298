import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { clubCommandMessages } from '../../../messages/club/commands.ts';
import { addExample } from '../../help.ts';
import { addLazyCommands } from '../../registry.ts';

const COMMANDS = [
  { name: 'criar', aliases: ['create'], load: () => import('./create.ts') },
  { name: 'jogar', aliases: ['play'], load: () => import('./play.ts') },
  { name: 'tabela', aliases: ['ladder', 'table'], load: () => import('./ladder.ts') },
  { name: 'exportar', aliases: ['export'], load: () => import('./export.ts') },
  { name: 'sair', aliases: ['leave'], load: () => import('./leave.ts') },
] as const;

export function define(command: Command, language: Language): void {
  addExample(command, language, 'tento clube criar http://127.0.0.1:4120 --name "Café Central"');
  addLazyCommands(command, COMMANDS, clubCommandMessages[language].summaries, language);
}
