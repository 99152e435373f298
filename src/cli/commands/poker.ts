import type { Command } from 'commander';
import type { Language } from '../../core/language.ts';
import { fail, ok } from '../../core/result.ts';
import { excerpt, isBlank, printable } from '../../core/text.ts';
import { Jogador, parseAge } from '../../games/poker/jogador.ts';
import { BET, DEFAULT_BET, Mesa } from '../../games/poker/mesa.ts';
import { pokerMessages } from '../../messages/poker.ts';
import { wholeFlag } from '../flags.ts';
import { addExample } from '../help.ts';
import { runDialogue } from '../io/dialogue.ts';
import { openSession, type Session } from '../session.ts';

function seatPlayer(session: Session, bet: number): Promise<void> {
  const { printer } = session;
  const messages = pokerMessages[session.language];
  return runDialogue(session, messages, async (ask) => {
    const name = await ask({
      event: { event: 'name' },
      text: messages.askName,
      takesEndWord: true,
      read: (line) => (isBlank(line) ? fail(messages.blankName) : ok(line)),
    });
    if (name === undefined) return;
    const age = await ask({
      event: { event: 'age' },
      text: messages.askAge,
      read(line) {
        const years = parseAge(line);
        return years === undefined ? fail(messages.invalidAge(excerpt(line))) : ok(years);
      },
    });
    if (age === undefined) return;
    const player = new Jogador(name, age);
    const table = new Mesa(bet, player);
    printer.say(printable(messages.player(player)));
    printer.say(printable(messages.table(table)));
    printer.emit({
      event: 'table',
      name: player.nome,
      age: player.idade,
      chips: player.quantidadeFichas,
      bet: table.tamanhoAposta,
      dealer: table.dealerAtual.nome,
      players: table.quantidadeJogadoresMesa,
    });
  });
}

export function define(command: Command, language: Language): void {
  addExample(command, language, String.raw`printf 'Eliana\n20\n' | tento poker --bet 100`)
    .option('--bet <N>', pokerMessages[language].betHelp, wholeFlag('--bet', language, BET), DEFAULT_BET)
    .action(({ bet }: { bet: number }) => seatPlayer(openSession(command, language), bet));
}
