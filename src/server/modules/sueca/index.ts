// Sueca at a table.
import * as v from 'valibot';
import { whole } from '../../../core/schemas.ts';
import { ENGINE_VERSION } from '../../../games/sueca/bots/levels.ts';
import { duplicateSchema } from '../../../games/sueca/fairness/duplicate.ts';
import { formatRecord } from '../../../games/sueca/formats/record.ts';
import { newMatch } from '../../../games/sueca/rules/match.ts';
import { FIXED_DEALS } from '../../../games/sueca/rules/rules.ts';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { botName, type Game } from '../table/game.ts';
import { decide, next } from './play.ts';
import { apply, end, entrySchema, inPlay, type Entry, type SuecaState } from './state.ts';
import { publicRecordOf, view } from './view.ts';

const starts = v.object({
  type: v.literal('sueca-started'),
  engine: whole(1, 9999),
  fixedDeals: v.optional(whole(FIXED_DEALS.min, FIXED_DEALS.max)),
  duplicate: v.optional(duplicateSchema),
});

export const sueca: Game<SuecaState, v.InferOutput<typeof starts>, Entry> = {
  name: 'sueca',
  starts,
  entries: entrySchema,
  draw: () => ({ type: 'sueca-started', engine: ENGINE_VERSION }),
  decide,
  apply,
  next,
  end,
  formatRecord: (state) => formatRecord(publicRecordOf(state)),
  isSilent: (state) => inPlay(state) !== null,

  start(settings, names, serial, { engine, fixedDeals, duplicate }) {
    const bots = SEATS.filter((seat) => names[seat] === undefined);
    const players = bySeat((seat) => ({
      name: names[seat] ?? botName(bots, seat),
      ...(bots.includes(seat) && { bot: { level: settings.level, engine } }),
    }));
    const record = newMatch(fixedDeals ? { ...settings.rules, fixedDeals } : settings.rules, players);
    const state = { settings, record, bots, serial, shuffle: null, dealt: null, isOver: false };
    if (duplicate === undefined) return state;
    const { secret: sealedWith, ...sealed } = duplicate;
    return { ...state, record: { ...record, duplicate: sealed }, sealedWith };
  },

  view,

  /** Cards are nearly all the traffic, so one in mid-deal travels alone, where spectators may hear it too. */
  shorthand({ serial, dealt, sealedWith }, entry, timeLeft) {
    if (entry.type !== 'card' || dealt === null || sealedWith) return undefined;
    const { card, byBot, isLate } = entry;
    return { type: 'card', serial, index: dealt.deal.play.length - 1, card, timeLeft, byBot, isLate };
  },
};
