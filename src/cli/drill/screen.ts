// A drill on a terminal: one showing at a time, outside the scrollback.
import type { Language } from '../../core/language.ts';
import { isEndWord } from '../../core/text.ts';
import { endOfStep, isFast, LEAD_IN_MS } from '../../training/drills/beat.ts';
import { drillMessages, formatSeconds } from '../../messages/training/drills.ts';
import { sumRaceMessages } from '../../messages/programs/sum-race.ts';
import type { Question } from '../io/dialogue.ts';
import { paint } from '../io/paint.ts';
import { editTyped, isEnter, type Screen } from '../io/screen.ts';
import { widthOf, wrap } from '../io/wrap.ts';
import { WIDTH, type Drill, type Task, type Verdict } from './task.ts';

/** Long enough for a held key to be let go, so that it does not land in the answer. */
const SETTLE_MS = 300;

interface Stage {
  readonly screen: Screen;
  readonly language: Language;
  readonly draw: (...paragraphs: readonly string[]) => void;
}

function stageFor(screen: Screen, title: string, language: Language): Stage {
  const fit = (line: string): string[] => (widthOf(line) > WIDTH ? wrap(line, WIDTH) : [line]);
  return {
    screen,
    language,
    draw(...paragraphs) {
      const text = [paint.bold(title), ...paragraphs].join('\n\n');
      screen.draw(
        text
          .split('\n')
          .flatMap(fit)
          .map((line) => `  ${line}`),
      );
    },
  };
}

/** False if the player leaves. */
async function waitForEnter(stage: Stage, ...paragraphs: readonly string[]): Promise<boolean> {
  const { pressEnter } = drillMessages[stage.language];
  return (await readLine(stage, paragraphs.filter(Boolean), paint.dim(pressEnter))) !== undefined;
}

/** Undefined if the player leaves. */
async function readLine(stage: Stage, above: readonly string[], prompt: string): Promise<string | undefined> {
  for (let typed = ''; ;) {
    stage.draw(...above, `${prompt} ${typed}█`);
    const key = await stage.screen.nextKey();
    if (key === undefined) return undefined;
    if (isEnter(key)) return isEndWord(typed) ? undefined : typed;
    typed = editTyped(typed, key);
  }
}

function drawShowing({ draw, language }: Stage, showing: string, index: number, count: number): void {
  const indented = showing.replaceAll(/^/gm, ' '.repeat(8));
  draw(paint.dim(sumRaceMessages[language].counter(index + 1, count)), indented);
}

/** Every step is due at a fixed time from the start, so that late ones do not add up. */
async function flash(stage: Stage, showings: readonly string[], interval: number): Promise<void> {
  const start = performance.now() + Math.min(LEAD_IN_MS, interval);
  const until = (step: number): Promise<void> =>
    stage.screen.pause(start + endOfStep(step, interval) - performance.now());
  stage.draw();
  await until(0);
  for (const [index, showing] of showings.entries()) {
    drawShowing(stage, showing, index, showings.length);
    await until(2 * index + 1);
    drawShowing(stage, '', index, showings.length);
    await until(2 * index + 2);
  }
}

/** Returns how long it took, in words. */
async function leafThrough(stage: Stage, showings: readonly string[]): Promise<string> {
  const { screen, language } = stage;
  const start = performance.now();
  for (const [index, showing] of showings.entries()) {
    drawShowing(stage, `${showing}\n\n${paint.dim(drillMessages[language].anyKey)}`, index, showings.length);
    await screen.nextKey();
  }
  const elapsed = performance.now() - start;
  await screen.pause(SETTLE_MS);
  return drillMessages[language].took(formatSeconds(elapsed, language));
}

async function ask(stage: Stage, question: Question<Verdict>, above: string): Promise<Verdict | undefined> {
  for (let problem = ''; ;) {
    const line = await readLine(stage, [above, problem].filter(Boolean), question.text);
    if (line === undefined) return undefined;
    const verdict = question.read(line);
    if (verdict.ok) return verdict.value;
    if (line !== '') problem = paint.red(verdict.problem);
  }
}

/** Adds to `marks`. False if the player leaves. */
async function playTask(
  stage: Stage,
  { showings, interval, questions }: Task,
  marks: boolean[],
): Promise<boolean> {
  let said = '';
  if (interval === null) said = await leafThrough(stage, showings);
  else if (showings.length > 0) await flash(stage, showings, interval);
  for (const question of questions) {
    const verdict = await ask(stage, question, said);
    if (verdict === undefined) return false;
    marks.push(verdict.correct);
    said = verdict.text;
  }
  return waitForEnter(stage, said);
}

/** Returns whether each answer was right. */
export async function drillOnScreen(screen: Screen, drill: Drill, language: Language): Promise<boolean[]> {
  const messages = drillMessages[language];
  const marks: boolean[] = [];
  for (let round = 1; round <= drill.rounds; round++) {
    const stage = stageFor(screen, `${drill.title} · ${messages.round(round, drill.rounds)}`, language);
    const task = drill.draw(round);
    const isFlashing = task.interval !== null && task.showings.length > 0 && isFast(task.interval);
    const opening = [
      drill.rules,
      isFlashing ? paint.yellow(messages.fast) : '',
      sumRaceMessages[language].howToLeave,
    ];
    const before = [...(round === 1 ? opening : []), task.intro].filter(Boolean);
    if (before.length > 0 && !(await waitForEnter(stage, ...before))) break;
    if (!(await playTask(stage, task, marks))) break;
  }
  return marks;
}
