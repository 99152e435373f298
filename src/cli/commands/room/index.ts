import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { roomCommandMessages } from '../../../messages/online/room-commands.ts';
import { addExample } from '../../help.ts';
import { addLazyCommands } from '../../registry.ts';

const COMMANDS = [
  { name: 'criar', aliases: ['create'], load: () => import('./create.ts') },
  { name: 'entrar', aliases: ['join'], load: () => import('./join.ts') },
] as const;

export function define(command: Command, language: Language): void {
  const { create, join } = roomCommandMessages[language];
  addExample(command, language, 'tento sala criar http://127.0.0.1:4120');
  addLazyCommands(command, COMMANDS, { criar: create, entrar: join }, language);
}
