// A regulation's ranking, written for plainness and sharing nothing with the product: each pair gets a row of
// figures, and its rank is one more than the number of better rows.

/** One side's view of each match, as `[pair, opponent, figures]`. */
function sidesOf({ a, b, outcome }, { match, points, walkover }) {
  const result = a === null || b === null ? { score: [a, b] } : outcome;
  if (result === undefined) return [];
  const came = result.score.map((score) => score !== null);
  const full =
    match.kind === 'deals' ? [90 * match.deals, 30 * match.deals] : [match.target * (match.sets ?? 1), 0];
  const awarded = (figures) => came.map((isHere) => (came.includes(true) ? figures[isHere ? 0 : 1] : 0));
  const isPlayed = !came.includes(false);
  const score = isPlayed ? result.score : awarded(walkover ?? full);
  const sets = isPlayed ? (result.sets ?? [0, 0]) : awarded([match.sets ?? 0, 0]);
  const deciding = isPlayed ? (result.sets ?? score) : came.map(Number);
  return [0, 1].map((own) => {
    const other = 1 - own;
    const lead = Math.sign(deciding[own] - deciding[other]);
    const end = came[own] ? ['loss', 'draw', 'win'][lead + 1] : 'noShow';
    return {
      pair: [a, b][own],
      opponent: [a, b][other],
      points: points[end],
      wins: Number(end === 'win'),
      losses: -Number(end === 'loss' || end === 'noShow'),
      sets: sets[own],
      'sets-lost': -sets[other],
      scored: score[own],
      conceded: -score[other],
      difference: score[own] - score[other],
    };
  });
}

const total = (items, field) => items.reduce((sum, item) => sum + item[field], 0);
const compare = (one, other) => one.map((figure, index) => other[index] - figure).find(Boolean) ?? 0;

/** The rank of each of `pairs`, in their order. */
export function plainRanks(pairs, fixtures, { regulation, penalties = [], playOffs = [] }) {
  const sides = new Map(pairs.map((pair) => [pair, []]));
  for (const fixture of fixtures)
    for (const side of sidesOf(fixture, regulation)) sides.get(side.pair)?.push(side);

  /** Higher is better. */
  function figureOf(pair, measure, among?) {
    const own = (sides.get(pair) ?? []).filter(({ opponent }) => among?.includes(opponent) ?? true);
    if (measure === 'best') return Math.max(0, ...own.map(({ scored }) => scored));
    if (measure === 'buchholz')
      return own.reduce((sum, { opponent }) => sum + figureOf(opponent, 'points'), 0);
    const field = { points: 'points', scored: 'scored', difference: 'scored' }[measure];
    const docked = among || !field ? [] : penalties.filter((penalty) => penalty.pair === pair);
    return total(own, measure) - total(docked, field);
  }

  const haveMet = (some) =>
    some.every((one) =>
      some.every((other) => one === other || sides.get(one).some(({ opponent }) => opponent === other)),
    );

  function ranksAmong(field) {
    let rows = field.map(() => []);
    const levelWith = (index) => field.filter((_, other) => compare(rows[index], rows[other]) === 0);
    let tied;
    for (const step of regulation.ranking.filter((name) => name !== 'play-off')) {
      const measure = step.replace('tied:', '');
      if (measure !== step)
        tied ??= field
          .map((_, index) => levelWith(index))
          .map((among) => ({ among, counts: regulation.countsUnmet || haveMet(among) }));
      const figure = (pair, index) =>
        measure === step
          ? figureOf(pair, measure)
          : tied[index].counts
            ? figureOf(pair, measure, tied[index].among)
            : 0;
      rows = rows.map((row, index) => [...row, figure(field[index], index)]);
    }
    const within = new Map();
    return field.map((pair, index) => {
      const level = levelWith(index);
      if (!within.has(level[0]))
        within.set(
          level[0],
          regulation.restart && level.length > 1 && level.length < field.length
            ? ranksAmong(level)
            : afterPlayOff(level),
        );
      return (
        rows.filter((row) => compare(row, rows[index]) < 0).length + within.get(level[0])[level.indexOf(pair)]
      );
    });
  }

  function afterPlayOff(level) {
    const order =
      regulation.ranking.includes('play-off') &&
      playOffs.findLast((played) => level.every((pair) => played.includes(pair)));
    return level.map((pair) =>
      order ? order.filter((other) => level.includes(other)).indexOf(pair) + 1 : 1,
    );
  }

  return ranksAmong(pairs);
}
