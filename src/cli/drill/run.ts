import { scoreOf, type Score } from '../../training/drills/score.ts';
import { drillMessages } from '../../messages/training/drills.ts';
import { runDialogue, type Ask } from '../io/dialogue.ts';
import { paint } from '../io/paint.ts';
import { Screen } from '../io/screen.ts';
import { canDrawScreen } from '../io/terminal.ts';
import type { Session } from '../session.ts';
import { drillOnScreen } from './screen.ts';
import type { Drill } from './task.ts';

/** Off a terminal, or as JSON: each round at once, and no waiting. Returns whether each answer was right. */
async function drillByLines({ printer, language }: Session, drill: Drill, ask: Ask): Promise<boolean[]> {
  const marks: boolean[] = [];
  for (let round = 1; round <= drill.rounds; round++) {
    const { event, intro, listing, questions } = drill.draw(round);
    if (event !== undefined) printer.emit(event);
    const heading = `${drillMessages[language].round(round, drill.rounds)}. ${intro}`.trimEnd();
    printer.say([heading, listing].filter(Boolean).join('\n'));
    for (const question of questions) {
      const verdict = await ask(question);
      if (verdict === undefined) return marks;
      marks.push(verdict.correct);
      printer.emit({ event: 'result', correct: verdict.correct, ...verdict.fields });
      printer.say(`${verdict.text}\n`);
    }
  }
  return marks;
}

/** Runs the rounds until they end or the player leaves, and prints the score. */
export async function runDrill(session: Session, drill: Drill): Promise<Score> {
  const { printer, language, json } = session;
  const marks = await (canDrawScreen() && !json
    ? Screen.open((screen) => drillOnScreen(screen, drill, language))
    : runDialogue(session, { intro: drill.rules }, (ask) => drillByLines(session, drill, ask)));
  const { right, answers } = scoreOf(marks);
  printer.emit({ event: 'score', correct: right, answers });
  printer.say(paint.bold(`${drillMessages[language].score(right, answers)}.`));
  return { right, answers };
}
