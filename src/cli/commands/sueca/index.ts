import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { addExample } from '../../help.ts';
import { addLazyCommands } from '../../registry.ts';

const COMMANDS = [
  { name: 'jogar', aliases: ['play'], load: () => import('./play/index.ts') },
  { name: 'treino', aliases: ['drill'], load: () => import('./drill.ts') },
  { name: 'pontos', aliases: ['points'], load: () => import('./points.ts') },
  { name: 'torneio', aliases: ['tournament'], load: () => import('./tournament.ts') },
  { name: 'rever', aliases: ['review'], load: () => import('./review.ts') },
  { name: 'porque', aliases: ['why'], load: () => import('./why.ts') },
  { name: 'convencoes', aliases: ['conventions'], load: () => import('./conventions.ts') },
  { name: 'nivel', aliases: ['skill'], load: () => import('./skill.ts') },
  { name: 'ler', aliases: ['read'], load: () => import('./read.ts') },
  { name: 'verificar', aliases: ['verify'], load: () => import('./verify.ts') },
  { name: 'resolver', aliases: ['solve'], load: () => import('./solve.ts') },
  { name: 'bot', aliases: [], load: () => import('./bot.ts') },
  { name: 'arena', aliases: [], load: () => import('./arena/index.ts') },
] as const;

export function define(command: Command, language: Language): void {
  addExample(command, language, 'tento sueca jogar');
  addLazyCommands(command, COMMANDS, commandMessages[language].suecaCommands, language);
}
