import * as v from 'valibot';
import type { Edits } from '../../../../core/sheet/listed.ts';
import { versioned } from '../../../../core/versioned.ts';
import { firstSettingsSchema } from '../../../../events/tournament/file.ts';
import { DEFAULT_SETTINGS, type Entrant, type Tournament } from '../../../../events/tournament/model.ts';
import {
  prizesSchema,
  regulationSchema,
  settingsSchema,
} from '../../../../events/tournament/regulation-file.ts';
import { DEFAULT_REGULATION } from '../../../../events/tournament/regulation.ts';
import { editsSchema, type ListDraft } from '../../../components/list-draft.ts';
import { Stored, update } from '../../../storage/stored.ts';

interface Draft extends Pick<Tournament, 'name' | 'settings' | 'regulation'> {
  /** The list as it was typed. */
  readonly pairs: string;
  readonly edits?: Edits | undefined;
  readonly shuffle: boolean;
  readonly prizes?: Tournament['prizes'] | undefined;
  /** Whether the list is of single players. */
  readonly hasSingles?: boolean | undefined;
  /** The latest draw of partners, which holds for as long as the list has the same players. */
  readonly partners?: readonly Omit<Entrant, 'name'>[] | undefined;
}

const typedFields = {
  name: v.string(),
  pairs: v.string(),
  edits: v.optional(editsSchema),
  shuffle: v.boolean(),
};

/** Kept as it is typed, and afterwards for the club's next tournament. */
export const draft = new Stored<Draft>(
  versioned({
    name: 'tournament-draft',
    schema: v.object({
      ...typedFields,
      settings: settingsSchema,
      regulation: regulationSchema,
      prizes: v.optional(prizesSchema),
      hasSingles: v.optional(v.boolean()),
      partners: v.optional(
        v.array(v.object({ players: v.array(v.string()), substitute: v.optional(v.string()) })),
      ),
    }),
    upgrades: [
      v.pipe(
        v.object({ ...typedFields, settings: firstSettingsSchema }),
        v.transform((first) => ({ ...first, ...first.settings })),
      ),
    ],
  }),
  () => ({ name: '', pairs: '', shuffle: true, settings: DEFAULT_SETTINGS, regulation: DEFAULT_REGULATION }),
);

export const listDraft = {
  get value(): ListDraft {
    return { text: draft.value.pairs, edits: draft.value.edits ?? {} };
  },
  set value({ text, edits }) {
    update(draft, { pairs: text, edits });
  },
};
