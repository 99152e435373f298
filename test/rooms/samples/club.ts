import { pick, shuffled } from '../../../src/core/draws.ts';
import { clubUpdateSchema } from '../../../src/online/club/updates.ts';
import { hashOf } from '../../../src/server/log.ts';
import { seatTokenOf } from '../../../src/server/modules/club/seats.ts';
import { padMatch, PASS, TERMS } from '../../support/memory-club.ts';

function requests(view, random) {
  const [member, seat, wait] = [random.between(1, 12), random.between(0, 3), pick(random, [null, 0, 20])];
  const players = shuffled(random, [view.you, { id: member }, null, null]);
  return [
    { type: 'join', name: `P${random.between(0, 9)}` },
    { type: 'play', wait },
    { type: 'sit', wait, seat },
    { type: 'stand' },
    padMatch(players),
    { type: 'void', number: random.between(1, 20), isVoid: seat > 0 },
    { type: pick(random, ['remove', 'readmit', 'readmit', 'readmit']), member },
    { type: 'season', number: random.between(1, 4), name: null },
    { type: 'ladder', of: pick(random, ['players', 'pairs']) },
    { type: pick(random, ['matches', 'members', 'about', 'about', 'about', 'leave']) },
  ];
}

export const club = {
  settings: { club: 'Café', pass: PASS, founder: hashOf('token 0'), terms: TERMS },
  steps: 1500,
  wire: clubUpdateSchema,
  entries: [
    'admitted',
    'renamed',
    'sat',
    'stood',
    'table',
    'dropped',
    'match',
    'voided',
    'season',
    'snapshot',
  ],
  // The last guest never has the link.
  actions: (view, random, { holder }) =>
    requests(view, random).map((request) => ({
      ...request,
      ask: 1,
      ...(holder !== hashOf('token 5') && { pass: PASS }),
    })),
  hiddenFrom: (role, { members, tables }, { holder }) => [
    ...members.flatMap((member) =>
      member.id === role ? [] : tables.map(({ code }) => seatTokenOf(member, code)),
    ),
    ...(holder === hashOf('token 5') ? ['Café', PASS, ...members.map(({ name }) => name)] : []),
  ],
};
