import type { Key } from 'node:readline';
import { at } from '../../../../core/lists.ts';
import { isEndWord } from '../../../../core/text.ts';
import type { Card } from '../../../../games/sueca/rules/cards.ts';
import { hintFor } from '../../../../games/sueca/coach/hint.ts';
import type { Match } from '../../../../games/sueca/rules/match.ts';
import { sceneOf, scoreboardOf } from '../../../../games/sueca/rules/scene.ts';
import { pairOf } from '../../../../games/sueca/rules/seats.ts';
import { turnOf, type View } from '../../../../games/sueca/rules/view.ts';
import { suecaCommandMessages } from '../../../../messages/sueca/commands.ts';
import { describeLastDeal } from '../../../../messages/sueca/score.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import { paint } from '../../../io/paint.ts';
import { editTyped, isEnter, type Screen } from '../../../io/screen.ts';
import { wrap } from '../../../io/wrap.ts';
import { drawTable, type Table } from './draw-table.ts';
import {
  asksForHint,
  describeTrick,
  drawHint,
  readCard,
  readYesOrNo,
  type Look,
  type Presenter,
} from './presenter.ts';

const NOTE_WIDTH = 76;

function stepOf({ name }: Key): number {
  return (
    Number(name === 'right' || name === 'down' || name === 'tab') - Number(name === 'left' || name === 'up')
  );
}

/** The match on a terminal. `warning` gives a line that must stay in sight, such as a failed save. */
export function screenPresenter(screen: Screen, look: Look, pace: number, warning: () => string): Presenter {
  const { language } = look;
  const messages = tableMessages[language];
  const { keys, pressEnter } = suecaCommandMessages[language];

  function tableOf(match: Match, view: View, moment?: Parameters<typeof sceneOf>[1]): Table {
    const score = scoreboardOf(match, pairOf(look.seat));
    return { number: match.deals.length + 1, score, scene: sceneOf(view, moment) };
  }

  function draw(table: Table, prompt = '', note = ''): void {
    const [first = '', second = '', ...more] = wrap(note, NOTE_WIDTH);
    const rows = [
      ...drawTable(table, look),
      '',
      prompt,
      first,
      second,
      ...more,
      paint.dim(keys),
      ...wrap(paint.red(warning()), NOTE_WIDTH),
    ];
    screen.draw(['', ...rows.map((row) => `  ${row}`.trimEnd())]);
  }

  async function pauseOn(table: Table, beats: number, prompt = ''): Promise<boolean> {
    draw(table, prompt);
    await screen.pause(beats * pace);
    return !screen.left;
  }

  /** A line typed after `question`, or undefined if the player leaves. */
  async function readLine(table: Table, question: string, note: string): Promise<string | undefined> {
    for (let typed = ''; ;) {
      draw(table, `${question} ${typed}`, note);
      const key = await screen.nextKey();
      if (key === undefined || isEnter(key)) return key === undefined || isEndWord(typed) ? undefined : typed;
      typed = editTyped(typed, key);
    }
  }

  async function askCard(match: Match, view: View): Promise<Card | undefined> {
    const table = tableOf(match, view, { turn: view.seat });
    const choices = table.scene.legal;
    let selected = at(choices, 0);
    let [typed, note] = ['', ''];
    for (;;) {
      draw({ ...table, selected }, `${paint.bold(messages.yourTurn)} ${typed}█`, note);
      const key = await screen.nextKey();
      if (key === undefined || (isEnter(key) && isEndWord(typed))) return undefined;
      if (key.sequence === '?' || (isEnter(key) && asksForHint(typed))) {
        const hint = hintFor(view);
        [selected, typed, note] = [hint.card, '', drawHint(hint, look)];
      } else if (isEnter(key)) {
        const card = readCard(typed || selected, view, language);
        if (card.ok) return card.value;
        [typed, note] = ['', paint.red(card.problem)];
      } else if (stepOf(key) !== 0) {
        [selected, typed] = [
          at(choices, (choices.indexOf(selected) + stepOf(key) + choices.length) % choices.length),
          '',
        ];
      } else {
        typed = editTyped(typed, key);
      }
    }
  }

  return {
    showDeal: (match, view) => pauseOn(tableOf(match, view), 1),
    async askRedeal(match, view) {
      for (let note = ''; ;) {
        const line = await readLine(tableOf(match, view), messages.askRedeal, note);
        const answer = line === undefined ? undefined : readYesOrNo(line, language);
        if (answer === undefined || answer.ok) return answer?.value;
        note = paint.red(answer.problem);
      }
    },
    showRedeal: (match, view, asker) => pauseOn(tableOf(match, view), 4, messages.redealt(look.names[asker])),
    askCard,
    showCard(match, view) {
      const table = tableOf(match, view, { lingers: true });
      const { lingering } = table.scene;
      return lingering
        ? pauseOn(table, 2.5, describeTrick(lingering, look))
        : pauseOn(table, turnOf(view) === view.seat ? 0 : 1);
    },
    async showResult(match, view) {
      const result = paint.bold(describeLastDeal(match, pairOf(look.seat), language, look.pairs));
      const table = { ...tableOf(match, view, { lingers: true }), number: match.deals.length };
      return (await readLine(table, result, pressEnter)) !== undefined;
    },
  };
}
