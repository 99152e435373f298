import type { VNode } from 'preact';
import { LEVELS } from '../../../games/sueca/bots/levels.ts';
import { presetLike, TABLE_STYLES } from '../../../games/sueca/rules/rules.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { awaitedShuffle, stepIn } from '../../../online/client/sueca-view.ts';
import type { SuecaSettings, SuecaTable } from '../../../online/protocol/sueca.ts';
import { Choice } from '../../components/fields.tsx';
import { setup } from '../../storage/matches.ts';
import { inLanguage } from '../../storage/settings.ts';
import { RulesFields } from '../sueca/rules-fields.tsx';
import type { FieldsProps, PageGame } from './games.ts';
import { SuecaRoom } from './sueca-room.tsx';

function SuecaFields({ settings, onChange }: FieldsProps<SuecaSettings>): VNode {
  const labels = inLanguage(webSuecaMessages).setup;
  return (
    <>
      <Choice
        label={labels.level}
        value={settings.level}
        options={LEVELS}
        name={(level) => labels.levels[level]}
        onChange={(level) => onChange({ ...settings, level })}
      />
      <RulesFields rules={settings.rules} onChange={(rules) => onChange({ ...settings, rules })} />
    </>
  );
}

export const suecaGame: PageGame<SuecaSettings, SuecaTable> = {
  title: () => inLanguage(shellMessages).titles.sueca,
  usualSettings: () => ({ game: 'sueca', rules: setup.value.rules, level: 3, clock: 0, startAt: 0 }),
  lobby({ rules }) {
    const { partnersFace: hint, startWithBots: startShort } = inLanguage(webRoomMessages);
    return { ...TABLE_STYLES[presetLike(rules)], hint, startShort };
  },
  isAwaited(view) {
    const step = stepIn(view);
    const seats = step.type === 'decide' ? step.seats : step.type === 'card' ? [step.seat] : [];
    return awaitedShuffle(view) !== undefined || seats.some((seat) => seat === view.you);
  },
  Fields: SuecaFields,
  Table: SuecaRoom,
};
