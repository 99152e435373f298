export interface Score {
  readonly answers: number;
  readonly right: number;
}

export function scoreOf(marks: readonly boolean[]): Score {
  return { answers: marks.length, right: marks.filter(Boolean).length };
}
