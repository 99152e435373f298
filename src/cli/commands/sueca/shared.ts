// Small pieces that several Sueca commands use.
import type { Language } from '../../../core/language.ts';
import { secureRandom } from '../../../core/random.ts';
import { LEVELS, type Level } from '../../../games/sueca/bots/levels.ts';
import { rankOf, suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { commandMessages } from '../../../messages/common/command.ts';
import { inputMessages } from '../../../messages/common/input.ts';
import { flagParser } from '../../flags.ts';
import { paintCard } from '../../io/paint.ts';
import type { Session } from '../../session.ts';

export function drawCard(card: Card): string {
  return paintCard(rankOf(card), suitOf(card));
}

export function levelFlag(language: Language): (text: string) => Level {
  const remedy = commandMessages[language].useRange(1, LEVELS.length);
  return flagParser('--level', language, remedy, (text) => LEVELS.find((level) => text === String(level)));
}

export function botSeedOf({ seed }: Session): string {
  return String(seed ?? secureRandom().between(0, Number.MAX_SAFE_INTEGER));
}

/** A refused line still gets a line of output, so that answers stay beside their questions. */
export function refuseLine({ printer, language }: Session, line: number, cause: string, event: object): void {
  printer.refuse(inputMessages[language].atLine(line, cause));
  printer.emit(event);
  printer.say('-');
}
