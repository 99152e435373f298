import type { Command } from 'commander';
import type { Language } from '../../core/language.ts';
import { times } from '../../core/lists.ts';
import { excerpt } from '../../core/text.ts';
import { MASK_BITS, nulos } from '../../games/nulos/mask.ts';
import { parseValue } from '../../games/nulos/values.ts';
import { commandMessages } from '../../messages/common/command.ts';
import { nulosMessages } from '../../messages/programs/nulos.ts';
import { UsageError } from '../exit-codes.ts';
import { addExample } from '../help.ts';
import { openSession, type Session } from '../session.ts';

const EXAMPLES = [[0, 5, 0, 7], [1, 0, 0, 0], [0, 0, 0], [-3, 0, 8, 8, 0, 1], times(MASK_BITS, () => 1)];

function printMask({ printer, language }: Session, values: readonly number[]): void {
  const mask = nulos(values);
  const bits = mask.toString(2).padStart(values.length, '0');
  printer.emit({ values, mask });
  printer.say(`[${values.join(' ')}] → ${nulosMessages[language].mask(mask, bits)}`);
}

function demonstrate(session: Session): void {
  const messages = nulosMessages[session.language];
  session.printer.say(messages.legend);
  for (const values of EXAMPLES) printMask(session, values);
  session.printer.say(messages.tryYourOwn);
}

function maskWords(session: Session, words: readonly string[]): void {
  const { printer, language } = session;
  const messages = nulosMessages[language];
  const values = words.flatMap((word, index) => {
    const value = parseValue(word, language);
    if (value === undefined) printer.refuse(messages.notANumber(index + 1, excerpt(word)));
    return value ?? [];
  });
  if (words.length > MASK_BITS) printer.refuse(messages.tooMany(words.length, MASK_BITS));
  // Leaving a value out would move every bit after it.
  else if (values.length === words.length) printMask(session, values);
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'tento nulos 0 5 0 -7')
    .argument('[VALUE...]', nulosMessages[language].valuesHelp)
    // Commander would take `-2,5` for a flag, so flags are told from values here.
    .allowUnknownOption()
    .action((args: string[]) => {
      const words = args.filter((word) => word !== '--');
      const flag = words.find((word) => /^-(?![\d.,])/.test(word));
      if (flag !== undefined) throw new UsageError(commandMessages[language].unknownOption(excerpt(flag)));
      const session = openSession(command, language);
      if (words.length === 0) demonstrate(session);
      else maskWords(session, words);
    });
}
