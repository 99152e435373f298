// A room that is no game: whoever joins first chairs it, any number vote in secret, and the chair shows the votes.
import * as v from 'valibot';
import { fail, ok } from '../../src/core/result.ts';
import { nameSchema } from '../../src/online/protocol/room.ts';

const cast = { type: v.literal('cast'), vote: v.string() };
const show = v.object({ type: v.literal('show') });

export const poll = {
  settings: v.object({ question: v.string() }),
  roles: v.picklist(['chair', 'voter']),
  actions: v.variant('type', [v.object({ type: v.literal('join'), name: nameSchema }), v.object(cast), show]),
  entries: v.variant('type', [v.object({ ...cast, holder: v.string() }), show]),
  maxWatchers: 500,
  maxEntries: () => 1000,
  open: ({ question }) => ({ question, votes: {}, shown: [] }),

  decide(_state, holder, action, { members }) {
    const role = members.find((member) => member.holder === holder)?.role;
    if (action.type === 'join')
      return ok([
        { type: 'joined', holder, name: action.name, role: role ?? (members[0] ? 'voter' : 'chair') },
      ]);
    if (role === undefined) return fail('not-seated');
    if (action.type === 'cast') return ok([{ ...action, holder }]);
    return role === 'chair' ? ok([action]) : fail('not-host');
  },

  apply: (state, entry) =>
    entry.type === 'cast'
      ? { ...state, votes: { ...state.votes, [entry.holder]: entry.vote } }
      : { ...state, votes: {}, shown: Object.values(state.votes) },

  view: ({ question, votes, shown }, role, { members }) => ({
    type: 'view',
    question,
    role,
    names: members.map(({ name }) => name),
    cast: Object.keys(votes).length,
    shown,
  }),
};
