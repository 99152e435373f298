import type { Command } from 'commander';
import { mayGroupDigits, parseList } from '../../core/amount.ts';
import { isWholeIn } from '../../core/checks.ts';
import type { Language } from '../../core/language.ts';
import { at } from '../../core/lists.ts';
import { fail, ok } from '../../core/result.ts';
import { excerpt, isBlank, printable } from '../../core/text.ts';
import { Jogador, parseAge } from '../../games/poker/jogador.ts';
import { BET, DEFAULT_BET, Mesa } from '../../games/poker/mesa.ts';
import { PLAYER_COUNT } from '../../events/poker-night/night.ts';
import { prizeEquity } from '../../games/poker/prizes.ts';
import { formatNumber } from '../../messages/common/catalog.ts';
import { commandMessages } from '../../messages/common/command.ts';
import { pokerMessages } from '../../messages/programs/poker.ts';
import { badFlag, flagParser, wholeFlag } from '../flags.ts';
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

function printEquity(
  { printer, language }: Session,
  stacks: readonly number[],
  prizes: readonly number[],
): void {
  const messages = pokerMessages[language];
  if (prizes.length > stacks.length) throw badFlag('--prizes', prizes.join(), language, messages.usePrizes);
  const equity = prizeEquity(stacks, prizes);
  printer.emit({ equity });
  for (const [player, worth] of equity.entries()) {
    printer.say(
      messages.equity(formatNumber(at(stacks, player), language), formatNumber(worth, language, 2)),
    );
  }
}

interface TypedList {
  readonly text: string;
  readonly values: readonly number[];
}

/** Prizes that rise, as in `62,50,37,50`, are likely amounts with cents. */
function warnOfCommas({ printer, language }: Session, stacks: TypedList, prizes: TypedList): void {
  const rises =
    !/;|,\s/.test(prizes.text) &&
    prizes.values.some((prize, place) => prize > (prizes.values[place - 1] ?? prize));
  const warn = (flag: string, { values }: TypedList): void =>
    printer.warn(commandMessages[language].commasSeparate(flag, values));
  if (mayGroupDigits(stacks.text)) warn('--stacks', stacks);
  if (mayGroupDigits(prizes.text) || rises) warn('--prizes', prizes);
}

function defineEquity(command: Command, language: Language): void {
  const messages = pokerMessages[language];
  const { commasInLists } = commandMessages[language];
  const listFlag = (
    flag: string,
    remedy: string,
    fits: (values: number[]) => boolean,
  ): ((text: string) => TypedList) =>
    flagParser(flag, language, `${remedy} ${commasInLists}`, (text) => {
      const values = parseList(text, language);
      return fits(values) ? { text, values } : undefined;
    });
  const readStacks = listFlag(
    '--stacks',
    messages.useStacks,
    (stacks) => isWholeIn(stacks.length, PLAYER_COUNT) && stacks.every((stack) => stack > 0),
  );
  const readPrizes = listFlag('--prizes', messages.usePrizes, (prizes) =>
    prizes.every((prize) => prize >= 0),
  );
  addExample(command, language, 'tento poker icm --stacks 5000,3000,2000 --prizes 50,30,20')
    .description(messages.icmHelp)
    .requiredOption('--stacks <LIST>', messages.stacksHelp, readStacks)
    .requiredOption('--prizes <LIST>', messages.prizesHelp, readPrizes)
    .action(({ stacks, prizes }: { stacks: TypedList; prizes: TypedList }) => {
      const session = openSession(command, language);
      warnOfCommas(session, stacks, prizes);
      printEquity(session, stacks.values, prizes.values);
    });
}

export function define(command: Command, language: Language): void {
  addExample(command, language, String.raw`printf 'Eliana\n20\n' | tento poker --bet 100`)
    .option('--bet <N>', pokerMessages[language].betHelp, wholeFlag('--bet', language, BET), DEFAULT_BET)
    .action(({ bet }: { bet: number }) => seatPlayer(openSession(command, language), bet));
  defineEquity(command.command('icm'), language);
}
