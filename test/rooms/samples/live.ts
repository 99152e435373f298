import * as v from 'valibot';
import { pick } from '../../../src/core/draws.ts';
import { openLedger } from '../../../src/events/tournament/ledger.ts';
import { isMatch } from '../../../src/events/tournament/model.ts';
import { accessOf, digestOf } from '../../../src/online/live/codes.ts';
import { markOf, settingsFor } from '../../../src/online/live/protocol.ts';
import { hashOf } from '../../../src/server/log.ts';
import { startTournament } from '../../support/tournament.ts';

const [KEY, SEED, SALT] = ['a', 'b', 'c'].map((digit) => digit.repeat(32));
const [CONTACT, PRICE, NOTE, DEVICE] = ['912 345 678', 'Members’ price', 'Paid by transfer', 'Laptop'];
const OUTCOMES = [undefined, { score: [4, 1] }, { score: [1, 4] }, { score: [2, 2] }];
const secrets = { seed: SEED, salts: {} };

const drawn = startTournament(12);
const start = {
  ...drawn,
  seed: 'what foretells the draws',
  pairs: drawn.pairs.map((pair) => ({ ...pair, contact: CONTACT })),
  fees: { per: 'pair', prices: [{ label: PRICE, cents: 1250 }] },
};
const ledger = openLedger(start);
const matches = start.rounds.flatMap(({ fixtures }, round) =>
  fixtures.filter(isMatch).map(({ a, b }) => ({ round, a, b })),
);
const isOrganiser = ({ holder }) => holder === hashOf('token 0');

export const live = {
  settings: settingsFor(KEY),
  steps: 1000,
  wire: v.object({ type: v.picklist(['feed', 'patch', 'view', 'reply', 'refused']) }),
  entries: ['event', 'changed', 'claimed', 'dismissed', 'code-renewed'],
  actions(_view, random, guest) {
    const key = isOrganiser(guest) ? KEY : SALT;
    const id = digestOf(String(random.between(0, 40))).slice(0, 32);
    const { round, a, b } = matches[random.between(0, 23)];
    const [pair, opponent] = pick(random, [
      [a, b],
      [b, a],
    ]);
    const outcome = OUTCOMES[random.between(0, OUTCOMES.length - 1)];
    const claim = {
      type: 'claim',
      pass: accessOf(secrets, ledger, pair).pass,
      claim: { id, round, pair, opponent, outcome },
    };
    const action = pick(random, [
      { kind: 'result', round, a, b, outcome, was: { score: [4, 1] } },
      { kind: 'money', money: { pair, kind: 'payment', cents: 1250, note: NOTE } },
    ]);
    const changes = [{ id, by: { organiser: DEVICE }, at: 0, actions: [action] }];
    return [
      claim,
      claim,
      {
        type: pick(random, ['round', 'matches', 'last-match', 'standing', 'unlock']),
        round,
        pair,
        code: 'AAAAAA',
      },
      { type: 'publish', key, start, secrets },
      { type: 'sync', key, since: 0, mark: markOf(ledger), changes },
      { type: 'dismiss', key, claims: [id] },
      { type: 'renew-code', key, pair: 0, salt: SALT },
    ];
  },
  hiddenFrom(_role, { event }, guest) {
    if (isOrganiser(guest) || !event) return [KEY];
    const accesses = [...start.pairs.keys()].map((pair) => accessOf(event.secrets, event.ledger, pair));
    return [KEY, SEED, SALT, CONTACT, PRICE, NOTE, DEVICE, start.seed, ...accesses.flatMap(Object.values)];
  },
};
