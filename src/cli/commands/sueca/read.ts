import type { Command } from 'commander';
import type { Language } from '../../../core/language.ts';
import { chancesOf, type Chances } from '../../../games/sueca/coach/chances.ts';
import { parseRequest } from '../../../games/sueca/formats/protocol.ts';
import { DECK } from '../../../games/sueca/rules/cards.ts';
import { SEATS } from '../../../games/sueca/rules/seats.ts';
import type { View } from '../../../games/sueca/rules/view.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { suecaCommandMessages } from '../../../messages/sueca/commands.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { addExample } from '../../help.ts';
import { paint } from '../../io/paint.ts';
import { padEnd } from '../../io/wrap.ts';
import { openSession } from '../../session.ts';
import { answerLines, drawCard } from './shared.ts';

const [CARD_WIDTH, COLUMN] = [4, 10];

/** Only a certainty reads as none or all. */
function drawChance(chance: number): string {
  if (chance === 0 || chance === 1) return chance === 0 ? '·' : '100%';
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
}

function drawChances(view: View, chances: Chances, language: Language): string {
  const others = SEATS.filter((seat) => seat !== view.seat);
  const heading = others.map((seat) => tableMessages[language].seat(seat).padStart(COLUMN)).join('');
  const rows = DECK.flatMap((card) => {
    const held = chances[card];
    const cells = held && others.map((seat) => drawChance(held[seat]).padStart(COLUMN));
    return cells ? [padEnd(drawCard(card), CARD_WIDTH) + cells.join('')] : [];
  });
  return [' '.repeat(CARD_WIDTH) + paint.dim(heading), ...rows, ''].join('\n');
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'echo "1 3 7H K.4.76.A7KJQ5 AS" | tento sueca ler')
    .argument('[FILE]', commandMessages[language].file)
    .action((file: string | undefined) => {
      const session = openSession(command, language);
      return answerLines(session, {
        file,
        intro: suecaCommandMessages[language].botIntro,
        parse: parseRequest,
        async answer(view) {
          const chances = chancesOf(view, session.seed);
          return { event: { chances }, text: drawChances(view, chances, language) };
        },
        refusal: () => ({ chances: null }),
      });
    });
}
