import { isEndWord } from '../../../core/text.ts';
import type { Race } from '../../../games/sum-race/race.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { paint } from '../../io/paint.ts';
import { editTyped, isEnter, type Screen } from '../../io/screen.ts';
import {
  describeMove,
  drawTrack,
  nameOf,
  paintPlayer,
  readSum,
  rulesOf,
  type Look,
  type Presenter,
} from './presenter.ts';

const LONGEST_READY_MS = 3000;
/** A blank shorter than two frames of the display might never be painted. */
const SHORTEST_BLANK_MS = 35;
const LONGEST_BLANK_MS = 250;

/** Draws the race round three rows of stage, which stay in one place so that the eye need not move. */
function drawRace(screen: Screen, look: Look, race: Race, stage: readonly [string, string, string]): void {
  const messages = sumRaceMessages[look.language];
  const players = race.squares.map((square, index) => {
    const marker = index + 1 === race.player ? '▸' : ' ';
    return `${marker} ${paintPlayer(index + 1, nameOf(index + 1, look))}: ${messages.onSquare(square)}`;
  });
  const help = `${rulesOf(look)}\n${messages.howToLeave}`.split('\n').map((line) => paint.dim(line));
  const lines = [
    paint.bold(messages.title),
    '',
    drawTrack(race, look),
    '',
    ...players,
    '',
    ...stage,
    '',
    ...help,
  ];
  screen.draw(['', ...lines.map((line) => `  ${line}`)]);
}

function flashStage(shown: string, counter: string): [string, string, string] {
  const indent = ' '.repeat(12);
  return ['', `${indent}${paint.bold(paint.yellow(shown.padStart(3)))}`, paint.dim(counter.padStart(30))];
}

/** The race on a terminal: one number at a time, with a blank between. */
export function screenPresenter(screen: Screen, look: Look, interval: number): Presenter {
  const messages = sumRaceMessages[look.language];
  const blank = Math.min(LONGEST_BLANK_MS, interval, Math.max(SHORTEST_BLANK_MS, interval / 4));
  let lastMove = '';

  async function flash(race: Race, numbers: readonly number[]): Promise<void> {
    drawRace(screen, look, race, [
      lastMove,
      '',
      messages.getReady(nameOf(race.player, look), numbers.length),
    ]);
    await screen.pause(Math.min(LONGEST_READY_MS, 10 * interval));
    for (const [index, number] of numbers.entries()) {
      const counter = messages.counter(index + 1, numbers.length);
      drawRace(screen, look, race, flashStage(String(number), counter));
      await screen.pause(interval);
      drawRace(screen, look, race, flashStage('', counter));
      await screen.pause(blank);
    }
  }

  async function readAnswer(race: Race): Promise<number | undefined> {
    let typed = '';
    let problem = '';
    for (;;) {
      drawRace(screen, look, race, ['', `${messages.askSum} ${typed}█`, paint.red(problem)]);
      const key = await screen.nextKey();
      if (key === undefined || (isEnter(key) && isEndWord(typed))) return undefined;
      if (isEnter(key) && typed !== '') {
        const answer = readSum(typed, look);
        if (answer.ok) return answer.value;
        problem = answer.problem;
        typed = '';
      } else {
        typed = editTyped(typed, key);
      }
    }
  }

  return {
    askSum: (race, numbers) => flash(race, numbers).then(() => readAnswer(race)),
    showMove(move) {
      lastMove = describeMove(move, look);
    },
  };
}
