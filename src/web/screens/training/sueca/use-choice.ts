// What the endings and the mistakes share: one card is chosen, and its verdict stays until "Next", through a reload too.
import { useEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { versioned } from '../../../../core/versioned.ts';
import { DECK, type Card } from '../../../../games/sueca/rules/cards.ts';
import { timeSchema, totalsEntries, totalsOf } from '../../../../training/progress/sittings.ts';
import { byProfile, recordRound } from '../under-way.ts';

/** `subject` tells which puzzle it is, and `detail` which sitting it belongs in. */
const questionSchema = v.object({ subject: v.string(), detail: v.string() });
type Question = v.InferOutput<typeof questionSchema>;

const schema = v.object({
  ...questionSchema.entries,
  /** The sitting, with the puzzles marked so far. */
  time: timeSchema,
  played: v.array(v.object(totalsEntries)),
  card: v.picklist(DECK),
  /** Milliseconds taken to choose. */
  after: v.number(),
  phase: v.picklist(['chosen', 'marked', 'left']),
});

const choiceAt = byProfile(versioned({ name: 'puzzle-choices', schema: v.record(v.string(), schema) }));

export interface Choosing extends Question {
  /** Changes with each question, even where one comes twice running. */
  readonly turn: string;
  readonly tried: Card | undefined;
  /** Starts the clock, once the puzzle is on the screen. */
  readonly begin: () => void;
  readonly choose: (card: Card) => void;
  /** Records the chosen card. False if it has been already. */
  readonly mark: (isRight: boolean) => boolean;
  readonly next: () => void;
}

/** The question is `upcoming` until a card is chosen, and then stays as it was. */
export function useChoice(drill: 'puzzle' | 'mistake', upcoming: Question): Choosing {
  const cell = choiceAt(drill);
  const open = cell.value?.phase === 'left' ? undefined : cell.value;
  const since = useRef(performance.now());
  const latest = useRef(cell);
  latest.current = cell;
  // The next visit is another sitting.
  useEffect(
    () => () => {
      if (latest.current.value?.phase !== 'chosen') latest.current.value = undefined;
    },
    [],
  );
  return {
    subject: (open ?? upcoming).subject,
    detail: (open ?? upcoming).detail,
    turn: `${(open ?? upcoming).subject} ${(cell.value?.played.length ?? 0) - Number(open?.phase === 'marked')}`,
    tried: open?.card,
    begin: () => void (since.current = performance.now()),
    choose(card) {
      const before = cell.value;
      if (before !== undefined && before.phase !== 'left') return;
      const { time, played } = before?.detail === upcoming.detail ? before : { time: Date.now(), played: [] };
      cell.value = {
        ...upcoming,
        time,
        played,
        card,
        after: performance.now() - since.current,
        phase: 'chosen',
      };
    },
    mark(isRight) {
      const choice = cell.value;
      if (choice?.phase !== 'chosen') return false;
      const played = [...choice.played, totalsOf([isRight], choice.after)];
      cell.value = { ...choice, played, phase: 'marked' };
      recordRound({ time: choice.time, drill, detail: choice.detail }, played);
      return true;
    },
    next: () => void (cell.value &&= { ...cell.value, phase: 'left' }),
  };
}
