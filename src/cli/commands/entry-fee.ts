import type { Command } from 'commander';
import { formatCents, formatWhole } from '../../core/amount.ts';
import type { Language } from '../../core/language.ts';
import { entriesOf, isLeftOut } from '../../core/sheet/listed.ts';
import { printable } from '../../core/text.ts';
import { feeCents, parseEntry } from '../../games/entry-fee/index.ts';
import { listPeople, LOOK_AHEAD, peopleReader } from '../../games/entry-fee/list.ts';
import { commandMessages } from '../../messages/common/command.ts';
import { describeNote } from '../../messages/common/sheet.ts';
import { describeEntryProblem, entryFeeMessages } from '../../messages/programs/entry-fee.ts';
import { addExample } from '../help.ts';
import { runFilter } from '../io/filter.ts';
import { listIntake } from '../io/lists.ts';
import { openSession, type Session } from '../session.ts';

function chargeFees(session: Session, file = '-'): Promise<void> {
  const { printer, language } = session;
  const messages = entryFeeMessages[language];
  const read = peopleReader();
  const intake = listIntake(session, file, (sheet) =>
    entriesOf(listPeople(sheet)).some(({ text }) => parseEntry(text, language).ok),
  );
  return runFilter(session, { file, intro: messages.intro, intake }, (source, lines) => {
    const listed = read(source, () => lines.peek(LOOK_AHEAD));
    const noted = listed.note && describeNote({ source, ...listed }, language);
    if (noted && isLeftOut(listed)) return { noted };
    const entry = parseEntry(listed.text, language);
    if (!entry.ok) return { refused: describeEntryProblem(entry.problem, language) };
    const { nome, quantia, taxa } = entry.value;
    const fee = feeCents(entry.value);
    if (session.json) printer.emit({ name: nome, amount: quantia, rate: taxa, feeCents: fee });
    else printer.say(messages.fee(printable(nome), formatWhole(quantia), formatCents(fee, language)));
    return noted ? { noted } : 'accepted';
  });
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'echo "Ana 100 7" | tento taxa')
    .argument('[FILE]', commandMessages[language].file)
    .action((file?: string) => chargeFees(openSession(command, language), file));
}
