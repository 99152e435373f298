// A card is written as `7♠`, and the page draws it. Bento plays after the learner, then Amélia, the partner, then Tonico.

export interface ExerciseText {
  readonly ask: string;
  readonly right: string;
  /** For the exercise's tempting cards. */
  readonly tempting?: string;
  /** For every other refused card, so it must be true of each. */
  readonly wrong: string;
}

export interface LessonText {
  readonly summary: string;
  /** The lesson itself, a paragraph each. */
  readonly ideas: readonly string[];
  /** By the exercise's id. */
  readonly exercises: Readonly<Record<string, ExerciseText>>;
}
