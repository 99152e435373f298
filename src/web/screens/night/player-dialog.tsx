import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../core/lists.ts';
import type { Result } from '../../../core/result.ts';
import type { Night } from '../../../events/poker-night/night.ts';
import type { Player } from '../../../events/poker-night/players.ts';
import { nightMessages } from '../../../messages/events/poker-night.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Form, TextField } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { BUY_IN, RATE, readName, readTerm } from './wording.ts';

interface Props {
  readonly night: Night;
  readonly index: number;
  readonly onSave: (player: Player) => void;
  readonly onClose: () => void;
}

const problemOf = (read: Result<unknown, string>): string | undefined => (read.ok ? undefined : read.problem);

/** Corrects a name, or gives one player other terms than the night's, which show in the blank fields. */
export function PlayerDialog({ night, index, onSave, onClose }: Props): VNode {
  const labels = inLanguage(nightMessages);
  const player = at(night.players, index);
  const [typedName, setName] = useState(player.name);
  const [typedBuyIn, setBuyIn] = useState(
    player.buyInCents === undefined ? '' : BUY_IN.write(player.buyInCents),
  );
  const [typedRate, setRate] = useState(String(player.rate ?? ''));
  const name = readName(typedName, night.players.toSpliced(index, 1));
  const [buyIn, rate] = [readTerm(BUY_IN, typedBuyIn), readTerm(RATE, typedRate)];

  function save(): void {
    if (name.ok && buyIn.ok && rate.ok)
      onSave({ name: name.value, buyInCents: buyIn.value, rate: rate.value });
  }

  return (
    <Dialog title={labels.player} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label={labels.name} value={typedName} problem={problemOf(name)} onChange={setName} />
        <div class="row even">
          <TextField
            label={labels.buyIn}
            value={typedBuyIn}
            placeholder={BUY_IN.write(night.buyInCents)}
            decimal
            problem={problemOf(buyIn)}
            onChange={setBuyIn}
          />
          <TextField
            label={labels.rate}
            value={typedRate}
            placeholder={RATE.write(night.rate)}
            numeric
            problem={problemOf(rate)}
            onChange={setRate}
          />
        </div>
        <button class="button primary">{inLanguage(realCardsMessages).events.save}</button>
      </Form>
    </Dialog>
  );
}
