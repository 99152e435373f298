// An exercise is one decision, from the learner's seat alone: it holds no hidden card.
import type { Theme } from '../../games/sueca/coach/themes.ts';
import { parseRequest } from '../../games/sueca/formats/protocol.ts';
import type { Card } from '../../games/sueca/rules/cards.ts';
import { sceneOf, type Scene } from '../../games/sueca/rules/scene.ts';
import type { View } from '../../games/sueca/rules/view.ts';

export interface Exercise {
  /** Profiles record it, so it never changes. */
  readonly id: string;
  /** What seat 0 knows, as a line of the bot protocol. */
  readonly line: string;
  /** Every other legal card is refused. */
  readonly right: readonly Card[];
  /** Refused cards that go wrong for a reason of their own. */
  readonly tempting?: readonly Card[];
  /** The cards that finish the trick after a right answer. */
  readonly replies?: readonly Card[];
}

export interface Lesson {
  readonly theme: Theme;
  /** The cards that picture it. */
  readonly emblem: readonly Card[];
  readonly exercises: readonly Exercise[];
}

export type Mark = 'right' | 'tempting' | 'wrong';

export function viewIn({ id, line }: Exercise): View {
  const view = parseRequest(line);
  if (!view.ok) throw new RangeError(`exercise ${id} is no view: ${JSON.stringify(view.problem)}`);
  return view.value;
}

export function markOf({ right, tempting }: Exercise, card: Card): Mark {
  if (right.includes(card)) return 'right';
  return tempting?.includes(card) ? 'tempting' : 'wrong';
}

/** The table before an answer, or after one. Only a right answer is played on, since luck could reward a wrong one. */
export function sceneIn(exercise: Exercise, answer?: Card): Scene {
  const view = viewIn(exercise);
  if (answer === undefined) return sceneOf(view, { turn: view.seat });
  const replies = markOf(exercise, answer) === 'right' ? (exercise.replies ?? []) : [];
  const hand = view.hand.filter((card) => card !== answer);
  return sceneOf({ ...view, hand, play: [...view.play, answer, ...replies] }, { lingers: true });
}
