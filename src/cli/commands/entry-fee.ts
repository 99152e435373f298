import type { Command } from 'commander';
import { formatCents, formatWhole } from '../../core/amount.ts';
import type { Language } from '../../core/language.ts';
import { excerpt, printable } from '../../core/text.ts';
import { feeCents, parseEntry } from '../../games/entry-fee/index.ts';
import { commandMessages } from '../../messages/common/command.ts';
import { entryFeeMessages } from '../../messages/programs/entry-fee.ts';
import { addExample } from '../help.ts';
import { runFilter } from '../io/filter.ts';
import { openSession, type Session } from '../session.ts';

function chargeFees(session: Session, file: string | undefined): Promise<void> {
  const { printer, language } = session;
  const messages = entryFeeMessages[language];
  return runFilter(session, { file, intro: messages.intro }, (line) => {
    const entry = parseEntry(line, language);
    if (!entry.ok) return { refused: messages.problems[entry.problem.code](excerpt(entry.problem.text)) };
    const { nome, quantia, taxa } = entry.value;
    const fee = feeCents(entry.value);
    if (session.json) printer.emit({ name: nome, amount: quantia, rate: taxa, feeCents: fee });
    else printer.say(messages.fee(printable(nome), formatWhole(quantia), formatCents(fee, language)));
    return 'accepted';
  });
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'echo "Ana 100 7" | tento taxa')
    .argument('[FILE]', commandMessages[language].file)
    .action((file?: string) => chargeFees(openSession(command, language), file));
}
