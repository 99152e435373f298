/**
 * Whether the draws take exactly `outcomes` values evenly: chi-squared under its 1-in-30,000 point,
 * by the Wilson–Hilferty approximation.
 */
export function looksUniform(draws, outcomes) {
  const counts = new Map();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  const expected = draws.length / outcomes;
  const chiSquared = [...counts.values()].reduce(
    (total, count) => total + (count - expected) ** 2 / expected,
    0,
  );
  const spread = 2 / (9 * (outcomes - 1));
  return counts.size === outcomes && chiSquared < (outcomes - 1) * (1 - spread + 4 * Math.sqrt(spread)) ** 3;
}
