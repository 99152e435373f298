import { squareOf } from '../../../games/sum-race/race.ts';
import { formatTrack } from '../../../games/sum-race/track.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import type { Ask } from '../../io/dialogue.ts';
import type { Printer } from '../../io/printer.ts';
import { describeMove, drawTrack, nameOf, readSum, type Look, type Presenter } from './presenter.ts';

/** The race off a terminal, or as JSON: all the numbers at once, and no waiting. */
export function linePresenter(printer: Printer, ask: Ask, look: Look): Presenter {
  const messages = sumRaceMessages[look.language];
  return {
    askSum: (race, numbers) =>
      ask({
        event: { event: 'turn', player: race.player, square: squareOf(race), numbers },
        text: `${messages.turn(nameOf(race.player, look))}\n${numbers.join(' ')}\n${messages.askSum}`,
        read: (line) => readSum(line, look),
      }),
    showMove(move) {
      const { player, total, die, square, after } = move;
      const track = formatTrack(after, look.style);
      printer.emit({ event: 'move', player, correct: die !== null, sum: total, die, square, track });
      printer.say(`${describeMove(move, look)}\n${drawTrack(after, look)}`);
    },
  };
}
