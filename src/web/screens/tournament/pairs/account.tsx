import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { at } from '../../../../core/lists.ts';
import { accountsOf, pricesOf, type Account } from '../../../../events/tournament/fees.ts';
import type { Money } from '../../../../events/tournament/model.ts';
import { formatMoney } from '../../../../messages/common/catalog.ts';
import { editorMessages } from '../../../../messages/events/organising/editor.ts';
import { pairMessages } from '../../../../messages/events/organising/pairs.ts';
import { realCardsMessages } from '../../../../messages/events/real-cards.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { Choice, Problem, TextField } from '../../../components/fields.tsx';
import { Icon } from '../../../components/icon.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import { inLine } from '../board/words.ts';
import { change } from '../change.ts';
import type { PairProps } from '../kind.ts';
import { CheckedForm, MoneyField } from '../number-fields.tsx';

export function money(cents: number): string {
  return formatMoney(cents, language.value);
}

export function Due({ account }: { readonly account: Account | undefined }): VNode | null {
  const { owes, credit, settled } = inLanguage(pairMessages).fees;
  if (account === undefined || account.entry + account.fines + account.paid === 0) return null;
  const { due } = account;
  if (due === 0) return <span class="small good">{settled}</span>;
  return <span class="small warn">{due > 0 ? owes(money(due)) : credit(money(-due))}</span>;
}

/** Records that a pair has paid all that it owes. */
export function SettleButton({
  id,
  pair,
  name,
  account,
}: Pick<PairProps, 'id' | 'pair'> & {
  readonly name: string;
  readonly account: Account | undefined;
}): VNode | null {
  const cents = account?.due ?? 0;
  if (cents <= 0) return null;
  const label = inLanguage(pairMessages).fees.settle(money(cents));
  return (
    <button
      class="button compact"
      aria-label={`${label}: ${name}`}
      onClick={() => change(id, [{ kind: 'money', money: { pair, kind: 'payment', cents, note: '' } }])}
    >
      {label}
    </button>
  );
}

function MoneyDialog({ id, pair, event, onClose }: PairProps & { readonly onClose: () => void }): VNode {
  const labels = inLanguage(pairMessages).fees;
  const [line, setLine] = useState<Money>({ pair, kind: 'payment', cents: 0, note: '' });
  const [wasTried, setTried] = useState(false);
  const save = (): void =>
    line.cents === 0
      ? setTried(true)
      : change(id, [{ kind: 'money', money: { ...line, note: line.note.trim() } }], onClose);
  return (
    <Dialog title={isolated(at(event.pairs, pair).name)} onClose={onClose}>
      <CheckedForm onSubmit={save}>
        <Choice
          label={labels.kind}
          value={line.kind}
          options={['payment', 'fine'] as const}
          name={(kind) => labels.kinds[kind]}
          onChange={(kind) => setLine({ ...line, kind })}
        />
        <MoneyField
          label={labels.amount}
          value={line.cents}
          onChange={(cents) => setLine({ ...line, cents })}
        />
        <TextField label={labels.note} value={line.note} onChange={(note) => setLine({ ...line, note })} />
        <Problem text={wasTried && line.cents === 0 ? labels.needsAmount : ''} />
        <button class="button primary">{inLanguage(realCardsMessages).events.save}</button>
      </CheckedForm>
    </Dialog>
  );
}

function Prices({ id, pair, event }: PairProps): VNode {
  const messages = inLanguage(pairMessages);
  const { fees } = event;
  const entrant = at(event.pairs, pair);
  const chosen = pricesOf(fees, entrant);
  const payerName = (payer: number): string =>
    isolated(fees.per === 'pair' ? entrant.name : entrant.players[payer] || messages.player(payer + 1));
  const priceName = (price: number): string =>
    inLine(
      at(fees.prices, price).label || messages.fees.priceName(price + 1),
      money(at(fees.prices, price).cents),
    );
  return (
    <div class="field-grid">
      {chosen.map((price, payer) => (
        <Select
          key={payer}
          label={messages.fees.priceOf(payerName(payer))}
          value={price}
          options={[...fees.prices.keys()]}
          name={priceName}
          onChange={(other) =>
            change(id, [
              { kind: 'edit-pair', pair, entrant: { ...entrant, prices: chosen.with(payer, other) } },
            ])
          }
        />
      ))}
    </div>
  );
}

export function AccountSection(props: PairProps): VNode {
  const { id, pair, event } = props;
  const labels = inLanguage(pairMessages).fees;
  const [isRecording, setRecording] = useState(false);
  const account = at(accountsOf(event), pair);
  const lines = event.money.filter((line) => line.pair === pair);
  return (
    <section class="stack">
      <div class="row between">
        <h3>{labels.account}</h3>
        <Due account={account} />
      </div>
      {event.fees.prices.length > 1 && <Prices {...props} />}
      {(account.entry > 0 || lines.length > 0) && (
        <ul class="ledger">
          {account.entry > 0 && (
            <li class="row">
              <span class="grow">{labels.entry}</span> <b>{money(account.entry)}</b>
              <span class="icon-button" />
            </li>
          )}
          {lines.map((line, index) => {
            const what = inLine(labels.kinds[line.kind], isolated(line.note));
            return (
              <li key={index} class="row">
                <span class="grow">{what}</span>{' '}
                <b>
                  {line.kind === 'payment' && '−'}
                  {money(line.cents)}
                </b>
                <button
                  class="icon-button"
                  aria-label={inLanguage(editorMessages).remove(`${what}, ${money(line.cents)}`)}
                  onClick={() => change(id, [{ kind: 'remove-money', money: line }])}
                >
                  <Icon name="close" />
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <div class="row even">
        <button class="button compact" onClick={() => setRecording(true)}>
          {labels.record}
        </button>
        <SettleButton {...{ id, pair, account }} name={isolated(at(event.pairs, pair).name)} />
      </div>
      {isRecording && <MoneyDialog {...props} onClose={() => setRecording(false)} />}
    </section>
  );
}
