import * as v from 'valibot';
import { versioned } from '../../core/versioned.ts';
import { groupsFor } from './changes.ts';
import { openLedger, type Ledger } from './ledger.ts';
import { NO_EXTRAS, PAIR_COUNT } from './model.ts';
import { entrantNamed } from './names.ts';
import { isDraw } from './outcome.ts';
import { scoreSchema, settingsSchema, tablePointsSchema, targetSchema } from './regulation-file.ts';
import { DEFAULT_REGULATION, rankingWith, TIE_BREAKS, type Regulation } from './regulation.ts';
import { ledgerSchema, pairSchema, withdrawalsSchema } from './schemas.ts';

/** The first release kept the scoring among the settings. This gives the two apart. */
export const firstSettingsSchema = v.pipe(
  v.object({
    ...settingsSchema.entries,
    win: tablePointsSchema,
    loss: tablePointsSchema,
    noShow: tablePointsSchema,
    target: targetSchema,
    tieBreaks: v.pipe(v.array(v.picklist(TIE_BREAKS)), v.maxLength(TIE_BREAKS.length)),
  }),
  v.transform(({ win, loss, noShow, target, tieBreaks, ...settings }) => {
    const regulation: Regulation = {
      match: { kind: 'games', target },
      points: { ...DEFAULT_REGULATION.points, win, loss, noShow },
      ranking: rankingWith(tieBreaks),
      restart: true,
    };
    return { settings, regulation };
  }),
);

const games = v.nullable(scoreSchema);
const firstOutcome = v.pipe(
  v.strictTuple([games, games]),
  v.transform((score) => ({ score })),
  v.check((outcome) => !isDraw(outcome)),
);
const firstFixture = v.object({
  a: v.nullable(pairSchema),
  b: v.nullable(pairSchema),
  outcome: v.optional(firstOutcome),
});

/** An event keeps the rule that it was played under, in which head to head also ranked pairs that never met. */
const fromFirst = v.pipe(
  v.object({
    name: v.string(),
    pairs: v.pipe(v.array(v.string()), v.minLength(PAIR_COUNT.min), v.maxLength(PAIR_COUNT.max)),
    settings: firstSettingsSchema,
    seed: v.string(),
    rounds: v.array(v.object({ stage: v.picklist(['league', 'knockout']), fixtures: v.array(firstFixture) })),
    withdrawals: withdrawalsSchema,
  }),
  v.transform(({ pairs, settings: { settings, regulation }, ...rest }) =>
    openLedger({
      ...NO_EXTRAS,
      ...rest,
      pairs: pairs.map(entrantNamed),
      regulation: { ...regulation, countsUnmet: true },
      settings,
      groups: groupsFor(pairs.length, settings),
    }),
  ),
);

export const TOURNAMENT_FILE = versioned<Ledger>({
  name: 'tento-tournament',
  schema: ledgerSchema,
  upgrades: [fromFirst],
});
