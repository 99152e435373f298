// Sueca at a table.
import * as v from 'valibot';
import { whole } from '../../../core/schemas.ts';
import { ENGINE_VERSION } from '../../../games/sueca/bots/levels.ts';
import { formatRecord } from '../../../games/sueca/formats/record.ts';
import { newMatch } from '../../../games/sueca/rules/match.ts';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { botName, type Game } from '../table/game.ts';
import { awaitedSeats, decide, next } from './play.ts';
import { apply, end, entrySchema, inPlay, type Entry, type SuecaState } from './state.ts';

const starts = v.object({ type: v.literal('sueca-started'), engine: whole(1, 9999) });

export const sueca: Game<SuecaState, v.InferOutput<typeof starts>, Entry> = {
  name: 'sueca',
  starts,
  entries: entrySchema,
  draw: () => ({ type: 'sueca-started', engine: ENGINE_VERSION }),
  decide,
  apply,
  next,
  end,
  formatRecord: ({ record }) => formatRecord(record),
  isSilent: (state) => inPlay(state) !== null,

  start(settings, names, serial, { engine }) {
    const bots = SEATS.filter((seat) => names[seat] === undefined);
    const players = bySeat((seat) => ({
      name: names[seat] ?? botName(bots, seat),
      ...(bots.includes(seat) && { bot: { level: settings.level, engine } }),
    }));
    const record = newMatch(settings.rules, players);
    return { settings, record, bots, serial, shuffle: null, dealt: null, isOver: false };
  },

  view: ({ dealt, shuffle }, you, seating) => ({
    game: 'sueca',
    dealt: dealt && {
      serial: dealt.deal.proof.serial,
      commitment: dealt.deal.proof.commitment,
      dealer: dealt.deal.dealer,
      trump: dealt.deal.trump,
      play: dealt.deal.play,
      hand: you === null ? [] : dealt.position.hands[you],
      redeal: dealt.deal.redeal ?? null,
      deciding: dealt.deciding,
      botPlayed: dealt.deal.botPlayed,
      hadLateBot: dealt.hadLateBot,
    },
    shuffle: shuffle && {
      serial: shuffle.proof.serial,
      commitment: shuffle.proof.commitment,
      dealer: shuffle.dealer,
      awaited: awaitedSeats(shuffle, seating),
    },
  }),

  /** Cards are nearly all the traffic, so one in mid-deal travels alone. */
  shorthand({ serial, dealt }, entry, timeLeft) {
    if (entry.type !== 'card' || dealt === null) return undefined;
    const { card, byBot, isLate } = entry;
    return { type: 'card', serial, index: dealt.deal.play.length - 1, card, timeLeft, byBot, isLate };
  },
};
