import { expect, test } from 'vitest';
import { times } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { parseAnswer } from './answer.ts';
import { beatAt, isFast } from './beat.ts';
import { adaptPace } from './pace.ts';

/** The frame on which each step of a run appears. */
function stepTimes(frames, interval, count) {
  let beat = { step: 0, start: 0 };
  return frames.filter((now) => {
    const { step } = beat;
    if (step <= 2 * count) beat = beatAt(beat, now, interval);
    return beat.step > step;
  });
}

test.each([60, 75, 144])(
  'at %i Hz, every number and blank gets a frame, and the total does not drift',
  (hertz) => {
    for (const interval of [100, 187, 200, 1000]) {
      const steps = stepTimes(
        times(20 * hertz, (frame) => (frame * 1000) / hertz),
        interval,
        15,
      );
      expect(steps).toHaveLength(31);
      expect(Math.abs(steps[30] - steps[0] - 15 * interval)).toBeLessThanOrEqual(1000 / 60);
    }
  },
);

test('after a stall the numbers keep their pace, and none is rushed', () => {
  const frames = times(600, (frame) => (frame * 1000) / 60).filter((now) => now < 500 || now > 1500);
  const shown = stepTimes(frames, 200, 15).filter((_, step) => step % 2 === 0);
  expect(shown).toHaveLength(16);
  expect(Math.min(...shown.slice(1).map((time, index) => time - shown[index]))).toBeGreaterThan(180);
});

test('fast means more than three a second', () => {
  expect([333, 334].map(isFast)).toEqual([true, false]);
});

test.each([300, 900, 2500])(
  'the pace holds four in five right for a player who gets half at %i ms',
  (half) => {
    const random = seededRandom(half);
    let interval = 1000;
    const paces = [];
    const marks = times(2000, () => {
      paces.push(interval);
      const isRight = random.between(1, 1000) <= 1000 / (1 + (half / interval) ** 4);
      interval = adaptPace(interval, [isRight], { min: 100, max: 10_000 });
      return isRight;
    });
    expect(marks.filter(Boolean).length / marks.length).toBeCloseTo(0.8, 1.5);
    // That player gets 80% at √2 times the pace for half.
    expect(paces.toSorted((a, b) => a - b)[1000] / half).toBeCloseTo(Math.SQRT2, 0.5);
  },
);

test('the pace stays within its range', () => {
  const range = { min: 340, max: 400 };
  expect([adaptPace(345, [true], range), adaptPace(390, [false], range)]).toEqual([340, 400]);
});

test('answers are read as people write a count', () => {
  const written = ['+3', '− 2', '1,5', '-.5', '1½', '-1 1/2', '-0', '2,0', '1.234', '', '1,25', '--1', 'x'];
  expect(written.map((text) => parseAnswer(text, 'pt-BR'))).toEqual([
    3,
    -2,
    1.5,
    -0.5,
    1.5,
    -1.5,
    0,
    2,
    1234,
    ...times(4, () => undefined),
  ]);
});
