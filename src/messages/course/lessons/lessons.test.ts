import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../core/language.ts';
import { LESSONS } from '../../../training/course/course.ts';
import { LESSON_TEXTS } from './index.ts';

/** What the commentary of a small phone has room for. */
const LONGEST = 135;

const found = (text, pattern) => (text.match(pattern) ?? []).toSorted();

describe.each(LESSONS)('$theme', ({ theme, exercises }) => {
  test.each(LANGUAGES)('has words in %s for every exercise, and for its tempting cards', (language) => {
    const texts = Object.entries(LESSON_TEXTS[theme][language].exercises);
    expect(texts.map(([id, { tempting }]) => [id, tempting !== undefined])).toEqual(
      exercises.map(({ id, tempting }) => [id, tempting !== undefined]),
    );
    expect(texts.flatMap(([, text]) => Object.values(text)).filter(({ length }) => length > LONGEST)).toEqual(
      [],
    );
  });

  test('names the same cards and totals in every language', () => {
    const [english, ...others] = ['en', 'pt-BR', 'pt-PT'].map((language) =>
      Object.values(LESSON_TEXTS[theme][language].exercises).flatMap((text) =>
        Object.values(text).map((sentence) => found(sentence, /[AKJQ2-7][♠♥♦♣]|\d\d/g).join()),
      ),
    );
    expect(others).toEqual([english, english]);
  });
});

test('no sentence serves twice', () => {
  const sentences = Object.values(LESSON_TEXTS).flatMap(({ en }) =>
    Object.values(en.exercises).flatMap((text) => Object.values(text)),
  );
  expect(new Set(sentences).size).toBe(sentences.length);
});
