import type { VNode } from 'preact';
import type { Pad } from '../../../events/pad/pad.ts';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import type { Opened } from '../../components/events.tsx';
import { Choice, TextField } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { RulesFields } from '../sueca/rules-fields.tsx';

export function TableFields({ event: pad, onChange }: Opened<Pad>): VNode {
  const labels = inLanguage(realCardsMessages).pad;
  return (
    <details class="panel" open={pad.results.length === 0}>
      <summary>{labels.table}</summary>
      <div class="stack">
        <p class="muted small">{labels.order}</p>
        <div class="pad-names">
          {SEATS.map((seat) => (
            <TextField
              key={seat}
              label={labels.player(seat + 1)}
              value={pad.names[seat]}
              maxLength={16}
              onChange={(name) =>
                onChange({ ...pad, names: bySeat((other) => (other === seat ? name : pad.names[other])) })
              }
            />
          ))}
        </div>
        <Choice
          label={labels.firstDealer}
          value={pad.firstDealer}
          options={SEATS}
          name={(seat) => String(seat + 1)}
          onChange={(firstDealer) => onChange({ ...pad, firstDealer })}
        />
        <RulesFields rules={pad.rules} onChange={(rules) => onChange({ ...pad, rules })} />
      </div>
    </details>
  );
}
