import { pick } from '../../../../core/draws.ts';
import { seededRandom } from '../../../../core/random.ts';
import type { Card } from '../../../../games/sueca/rules/cards.ts';
import { parseCard } from '../../../../games/sueca/formats/notation.ts';
import { formatRequest } from '../../../../games/sueca/formats/protocol.ts';
import { bySeat, type BySeat } from '../../../../games/sueca/rules/seats.ts';
import { choicesOf, type View } from '../../../../games/sueca/rules/view.ts';
import { BotProcess } from './bot-process.ts';

export const MOST_FAULTS_IN_A_ROW = 3;

export interface Fault {
  readonly kind: 'timeout' | 'died' | 'illegal';
  readonly line: string;
  readonly reply: string;
}

/** One bot in a match. Each seat has a process of its own, so that none sees two hands of a deal. */
export class Contender {
  readonly #seats: BySeat<BotProcess>;
  readonly #timeout: number;
  readonly #onFault: (fault: Fault, inARow: number) => void;
  #inARow = 0;
  faults = 0;
  cards = 0;
  milliseconds = 0;

  /** `onFault` may throw to stop the match. */
  constructor(command: string, timeout: number, onFault: (fault: Fault, inARow: number) => void) {
    this.#seats = bySeat(() => new BotProcess(command));
    this.#timeout = timeout;
    this.#onFault = onFault;
  }

  /** The bot's card, or a random one if it fails. Leaving the deal out instead would reward failing on bad cards. */
  async play(view: View): Promise<Card> {
    const [bot, line, choices] = [this.#seats[view.seat], formatRequest(view), choicesOf(view)];
    const start = performance.now();
    const reply = await bot.ask(line, this.#timeout);
    this.milliseconds += performance.now() - start;
    this.cards++;
    const card = reply.ok ? parseCard(reply.value.trim()) : undefined;
    if (card?.ok && choices.includes(card.value)) {
      this.#inARow = 0;
      return card.value;
    }
    // A late or extra line would be taken for the next answer, so the bot starts afresh.
    bot.stop();
    this.faults++;
    this.#onFault(
      reply.ok ? { kind: 'illegal', line, reply: reply.value } : { kind: reply.problem, line, reply: '' },
      ++this.#inARow,
    );
    return pick(seededRandom(line), choices);
  }

  stop(): void {
    for (const bot of this.#seats) bot.stop();
  }
}
