import { Option, type Command } from 'commander';
import type { Language } from '../../../../core/language.ts';
import type { Level } from '../../../../games/sueca/bots/levels.ts';
import {
  BANDEIRAS,
  DIRECTIONS,
  PRESET_NAMES,
  presetFor,
  PRESETS,
  TARGET,
  TIES,
  type PresetName,
  type Rules,
  type TableStyle,
} from '../../../../games/sueca/rules/rules.ts';
import { suecaCommandMessages } from '../../../../messages/sueca/commands.ts';
import { choiceFlag, wholeFlag } from '../../../flags.ts';
import { levelFlag } from '../shared.ts';

export const DEFAULT_LEVEL = 3;

export interface RulesOptions extends Partial<Rules> {
  readonly rules?: PresetName;
}

export interface Options extends RulesOptions {
  readonly level?: Level;
  readonly direction?: TableStyle['direction'];
  readonly name?: string;
  readonly save?: string;
  readonly resume?: string;
  readonly pace: number;
}

export function rulesOf(options: RulesOptions, language: Language): Rules {
  const { bandeira, tie, target, redeal } = { ...PRESETS[options.rules ?? presetFor(language)], ...options };
  return { bandeira, tie, target, redeal };
}

export function addRulesOptions(command: Command, language: Language): Command {
  const { help } = suecaCommandMessages[language];
  return command
    .option('--rules <NAME>', help.rules(presetFor(language)), choiceFlag('--rules', language, PRESET_NAMES))
    .option('--bandeira <KIND>', help.bandeira, choiceFlag('--bandeira', language, BANDEIRAS))
    .option('--tie <KIND>', help.tie, choiceFlag('--tie', language, TIES))
    .option('--target <N>', help.target, wholeFlag('--target', language, TARGET))
    .option('--redeal', help.redeal)
    .option('--no-redeal', help.noRedeal);
}

export function addOptions(command: Command, language: Language): Command {
  const { help } = suecaCommandMessages[language];
  // A match keeps the rules that it began with, and its names.
  const settled = ['rules', 'name', ...Object.keys(PRESETS.portugal)];
  const resume = new Option('--resume <FILE>', help.resume).conflicts(settled);
  command
    .option('--level <N>', help.level(DEFAULT_LEVEL), levelFlag(language))
    .option('--name <NAME>', help.name)
    .option('--save <FILE>', help.save)
    .addOption(resume);
  return addRulesOptions(command, language)
    .option('--direction <WAY>', help.direction, choiceFlag('--direction', language, DIRECTIONS))
    .option('--pace <MS>', help.pace, wholeFlag('--pace', language, { min: 0, max: 10_000 }), 700);
}
