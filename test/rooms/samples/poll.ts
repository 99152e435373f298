import * as v from 'valibot';
import { newSecret } from '../../../src/online/protocol/secrets.ts';

export const poll = {
  settings: { question: 'Where do we play?' },
  wire: v.object({ type: v.picklist(['view', 'refused']) }),
  entries: ['joined', 'cast', 'show'],
  actions: () => [{ type: 'join', name: 'Ana' }, { type: 'cast', vote: newSecret() }, { type: 'show' }],
  hiddenFrom: (_, { votes }) => Object.values(votes),
};
