import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { CONVENTIONS } from '../../../games/sueca/bots/conventions.ts';
import { conventionMessages } from '../../../messages/sueca/conventions.ts';
import { addExample } from '../../help.ts';
import { paint } from '../../io/paint.ts';
import { wrap } from '../../io/wrap.ts';
import { openSession } from '../../session.ts';
import { TEXT_WIDTH } from './draw-review.ts';

export function define(command: Command, language: Language): void {
  addExample(command, language, 'tento sueca convencoes').action(() => {
    const { printer } = openSession(command, language);
    const { title, about, terms, rules } = conventionMessages[language];
    printer.say([paint.bold(title), ...wrap(`${about} ${terms}`, TEXT_WIDTH)].join('\n'));
    for (const convention of CONVENTIONS) {
      const { name, rule, example } = rules[convention];
      const lines = [...wrap(rule, TEXT_WIDTH), ...wrap(example, TEXT_WIDTH).map((line) => paint.dim(line))];
      printer.emit({ convention, name, rule, example });
      printer.say(['', paint.bold(name), ...lines.map((line) => `  ${line}`)].join('\n'));
    }
  });
}
