import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { addExample } from '../../help.ts';

export function define(command: Command, language: Language): void {
  addExample(command, language, 'tento sueca treino');
}
