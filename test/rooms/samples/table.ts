import { pick } from '../../../src/core/draws.ts';
import { sum, times } from '../../../src/core/lists.ts';
import { formatHand } from '../../../src/games/sueca/formats/notation.ts';
import { PRESETS } from '../../../src/games/sueca/rules/rules.ts';
import { choicesOf } from '../../../src/games/sueca/rules/view.ts';
import { NO_HANDICAP } from '../../../src/games/sum-race/handicap.ts';
import { newSecret } from '../../../src/online/protocol/secrets.ts';
import { releasedUpdate } from '../../support/released-wire.ts';

const TABLE_ENTRIES = ['joined', 'left', 'settings', 'moved', 'voted', 'lobby'];

function atTable(moves) {
  return (view, random) =>
    view.phase === 'playing' && random.between(0, 40) > 0
      ? moves(view.table, random)
      : [
          { type: 'sit', name: `P${random.between(0, 3)}`, seat: random.between(0, 3) },
          { type: pick(random, ['stand', 'start', 'lobby', 'lobby']) },
          { type: 'settings', settings: view.settings },
          { type: 'vote', motion: pick(random, ['end', 'rematch']), agrees: random.between(0, 3) > 0 },
          { type: 'react', reaction: 'wow' },
        ];
}

export const sueca = {
  settings: { game: 'sueca', rules: { ...PRESETS.brasil, target: 1 }, level: 1, clock: 15, startAt: 0 },
  wire: releasedUpdate,
  entries: [...TABLE_ENTRIES, 'sueca-started', 'committed', 'randomness', 'dealt', 'kept', 'card'],
  actions: atTable(({ dealt, shuffle }, random) => {
    if (shuffle) return [{ type: 'randomness', serial: shuffle.serial, value: newSecret() }];
    const { serial, play, deciding } = dealt;
    const card = pick(random, [...choicesOf(dealt), ...choicesOf(dealt), 'AS']);
    return [
      {
        type: deciding.length > 0 ? pick(random, ['keep', 'redeal']) : 'card',
        serial,
        index: play.length,
        card,
      },
    ];
  }),
  hiddenFrom(role, { play }) {
    if (!play || play.isOver) return [];
    const { proof } = play.shuffle ?? play.dealt?.deal ?? {};
    const { hands = [], trump } = play.shuffle
      ? {}
      : { ...play.dealt?.deal, hands: play.dealt?.position.hands };
    const others = hands.filter((_, seat) => seat !== role);
    return [
      ...[proof?.secret, ...(proof?.randomness ?? [])].filter(Boolean),
      ...others.flat().flatMap((card) => (card === trump ? [] : `"${card}"`)),
      ...others.filter((hand) => hand.length === 10).map(formatHand),
    ];
  },
};

export const race = {
  settings: {
    game: 'race',
    length: 'short',
    racers: 3,
    skill: 'easy',
    handicaps: times(4, () => NO_HANDICAP),
    clock: 15,
    startAt: 0,
  },
  wire: releasedUpdate,
  entries: [...TABLE_ENTRIES, 'race-started', 'shown', 'answered'],
  actions: atTable(({ serial, numbers }, random) => [
    { type: 'show', serial },
    { type: 'answer', serial, answer: sum(numbers ?? []) + Number(random.between(0, 5) === 0) },
  ]),
  hiddenFrom: () => [],
};
