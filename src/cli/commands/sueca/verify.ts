import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { excerpt, printable } from '../../../core/text.ts';
import { SEATS } from '../../../games/sueca/rules/seats.ts';
import { verifyRecord } from '../../../games/sueca/fairness/verify.ts';
import { fairDealMessages } from '../../../messages/online/fair-deals.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { addExample } from '../../help.ts';
import { openSession, type Session } from '../../session.ts';
import { readRecordFile } from './record-file.ts';

async function verify(session: Session, file: string): Promise<void> {
  const { printer, language } = session;
  const [messages, words] = [fairDealMessages[language], tableMessages[language]];
  const match = await readRecordFile(session, file);
  if (match === undefined) return;
  const verifications = verifyRecord(match);
  if (verifications.length === 0) return printer.refuse(`${file}: ${messages.noDeals}`);
  for (const [index, { isAbandoned, revealed, fault }] of verifications.entries()) {
    const place = isAbandoned ? messages.abandoned : words.deal(index + 1);
    const seats = SEATS.filter((seat) => revealed?.proof.randomness[seat]);
    const names = seats.map(
      (seat) => printable(excerpt(match.players?.[seat].name ?? '')) || words.seat(seat),
    );
    printer.emit({
      deal: index + 1,
      abandoned: isAbandoned,
      consistent: fault === undefined,
      fault,
      commitment: revealed?.proof.commitment,
      contributors: seats,
    });
    if (fault) printer.refuse(`${file}: ${place}: ${messages.faults[fault]}`);
    else printer.say(`${place}: ${messages.holds(names.join(', ') || messages.nobody)}`);
  }
  if (verifications.some(({ fault }) => fault === undefined))
    printer.say(`\n${messages.proves}\n${messages.provesNot}`);
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'tento sueca verificar partida.json')
    .argument('<FILE>', suecaCommandMessages[language].help.record)
    .action((file: string) => verify(openSession(command, language), file));
}
