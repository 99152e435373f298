import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { commandMessages } from '../../../messages/command.ts';
import { addExample } from '../../help.ts';
import { addLazyCommands } from '../../registry.ts';

const COMMANDS = [{ name: 'pontos', aliases: ['points'], load: () => import('./points.ts') }] as const;

export function define(command: Command, language: Language): void {
  addExample(command, language, 'tento sueca pontos');
  addLazyCommands(command, COMMANDS, commandMessages[language].suecaCommands, language);
}
