import type { Command } from 'commander';
import type { Language } from '../../core/language.ts';
import { times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { fail, ok } from '../../core/result.ts';
import { excerpt } from '../../core/text.ts';
import {
  BET,
  drawOpponent,
  isGameOver,
  legalCards,
  newGame,
  parseCard,
  playRound,
  settle,
  STARTING_BALANCE,
  VOYAGE_LIMIT,
  voyageEnd,
  type Card,
  type Game,
} from '../../games/despoir/game.ts';
import { voyageOdds } from '../../games/despoir/odds.ts';
import { formatNumber, formatSigned } from '../../messages/common/catalog.ts';
import { despoirMessages, readBet } from '../../messages/programs/despoir.ts';
import { randomFor } from '../chance.ts';
import { wholeFlag } from '../flags.ts';
import { addExample } from '../help.ts';
import { runDialogue, type Ask, type Question } from '../io/dialogue.ts';
import { paint } from '../io/paint.ts';
import { showsOnTerminal } from '../io/terminal.ts';
import { openSession, type Session } from '../session.ts';

const BAR_HALF = 20;

/** The balance, with a bar that grows left from zero for debt and right for winnings. */
function drawBalance(balance: number, language: Language): string {
  const label = paint.bold(despoirMessages[language].balance(formatSigned(balance, language)));
  if (!showsOnTerminal()) return label;
  const cells = Math.ceil((Math.abs(balance) / VOYAGE_LIMIT) * BAR_HALF);
  const half = (filled: number, colour: (text: string) => string): string[] =>
    times(BAR_HALF, (cell) => (cell < filled ? colour('█') : paint.dim('·')));
  const debt = half(balance < 0 ? cells : 0, paint.red).toReversed();
  const winnings = half(balance > 0 ? cells : 0, paint.green);
  return `-1M ${debt.join('')}│${winnings.join('')} +1M  ${label}`;
}

function betQuestion(balance: number, language: Language): Question<number> {
  const messages = despoirMessages[language];
  return {
    event: { event: 'bet', balance },
    text: `${drawBalance(balance, language)}\n${messages.askBet}`,
    read: (line) => readBet(line, language),
  };
}

function cardQuestion(game: Game, language: Language): Question<Card> {
  const messages = despoirMessages[language];
  const legal = legalCards(game);
  const hand = legal.map((card) => `${messages.cards[card]} ×${game.cards[card]}`).join(', ');
  return {
    event: { event: 'card', stars: game.stars, cards: game.cards },
    text: `${paint.yellow('★'.repeat(game.stars))}  ${messages.askCard} (${hand})`,
    read(line) {
      const card = parseCard(line);
      if (card === undefined) return fail(messages.unknownCard(excerpt(line)));
      if (legal.includes(card)) return ok(card);
      return fail(
        messages.spentCard(messages.cards[card], legal.map((left) => messages.cards[left]).join(', ')),
      );
    },
  };
}

/** The finished game, or undefined if the player leaves. */
async function playGame(
  { printer, language }: Session,
  ask: Ask,
  random: Random,
  bet: number,
): Promise<Game | undefined> {
  const messages = despoirMessages[language];
  let game = newGame(bet);
  while (!isGameOver(game)) {
    const mine = await ask(cardQuestion(game, language));
    if (mine === undefined) return undefined;
    const theirs = drawOpponent(random);
    const starsBefore = game.stars;
    game = playRound(game, mine, theirs);
    const decided = game.stars > starsBefore ? paint.green(messages.won) : paint.red(messages.lost);
    const outcome = game.stars === starsBefore ? messages.tied : decided;
    printer.emit({ event: 'round', mine, theirs, stars: game.stars });
    printer.say(`${messages.round(messages.cards[mine], messages.cards[theirs])} ${outcome}`);
  }
  return game;
}

function sail(session: Session): Promise<void> {
  const { printer, language } = session;
  const messages = despoirMessages[language];
  const random = randomFor(session);
  return runDialogue(session, messages, async (ask) => {
    let balance = STARTING_BALANCE;
    while (voyageEnd(balance) === null) {
      const bet = await ask(betQuestion(balance, language));
      const game = bet === undefined ? undefined : await playGame(session, ask, random, bet);
      if (game === undefined) return printer.say(drawBalance(balance, language));
      const settled = settle(balance, game);
      printer.emit({ event: 'game', stars: game.stars, balance: settled });
      printer.say(
        `${messages.gameOver(messages.stars(game.stars), formatSigned(settled - balance, language))}\n`,
      );
      balance = settled;
    }
    printer.emit({ event: 'end', balance });
    printer.say(drawBalance(balance, language));
    printer.say(
      voyageEnd(balance) === 'escaped' ? paint.green(messages.escaped) : paint.red(messages.ruined),
    );
  });
}

function printOdds({ printer, language }: Session, bet: number): void {
  const { escape, games } = voyageOdds(bet);
  const [percent, length] = [formatNumber(100 * escape, language, 6), formatNumber(games, language, 2)];
  printer.emit({ escape, games });
  printer.say(despoirMessages[language].odds(formatNumber(bet, language), percent, length));
}

export function define(command: Command, language: Language): void {
  const messages = despoirMessages[language];
  addExample(command, language, 'tento despoir').action(() => sail(openSession(command, language)));
  addExample(command.command('chances'), language, 'tento despoir chances --bet 50000')
    .alias('odds')
    .description(messages.oddsHelp)
    .requiredOption('--bet <N>', messages.betHelp, wholeFlag('--bet', language, BET))
    .action(({ bet }: { bet: number }) => printOdds(openSession(command, language), bet));
}
