import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { accountsOf, balanceOf } from '../../../../events/tournament/fees.ts';
import { nameOf, type Fees } from '../../../../events/tournament/model.ts';
import { MOST_PRICES } from '../../../../events/tournament/schemas.ts';
import { pairMessages } from '../../../../messages/events/organising/pairs.ts';
import { Choice, TextField } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { exportAccounts } from '../csv.ts';
import type { DeskProps } from '../kind.ts';
import { MoneyField } from '../number-fields.tsx';
import { Due, money, SettleButton } from '../pairs/account.tsx';
import { byName, PairLink } from '../pairs/pair-list.tsx';
import { PlanForm, planOf } from './plan.tsx';

const NO_PRICE = { label: '', cents: 0 };

function PriceFields({
  fees,
  onChange,
}: {
  readonly fees: Fees;
  readonly onChange: (fees: Fees) => void;
}): VNode {
  const labels = inLanguage(pairMessages).fees;
  const prices = fees.prices.length > 0 ? fees.prices : [NO_PRICE];
  const put = (changed: Fees['prices']): void => onChange({ ...fees, prices: changed });
  return (
    <>
      <Choice
        label={labels.per}
        value={fees.per}
        options={['pair', 'player'] as const}
        name={(payer) => labels.payers[payer]}
        onChange={(per) => onChange({ ...fees, per })}
      />
      {prices.map((price, index) => (
        <div key={index} class="row even" role="group" aria-label={labels.priceName(index + 1)}>
          <TextField
            label={labels.priceName(index + 1)}
            value={price.label}
            placeholder={labels.priceExamples[index] ?? ''}
            onChange={(label) => put(prices.with(index, { ...price, label }))}
          />
          <MoneyField
            label={labels.amount}
            value={price.cents}
            onChange={(cents) => put(prices.with(index, { ...price, cents }))}
          />
        </div>
      ))}
      <div class="row even">
        {prices.length < MOST_PRICES && (
          <button type="button" class="button compact" onClick={() => put([...prices, NO_PRICE])}>
            {labels.addPrice}
          </button>
        )}
        {fees.prices.length > 0 && (
          <button type="button" class="button compact" onClick={() => put(prices.slice(0, -1))}>
            {labels.removePrice}
          </button>
        )}
      </div>
      {prices.length > 1 && <p class="muted small">{labels.firstPrice}</p>}
    </>
  );
}

export function FeesPage(props: DeskProps): VNode {
  const { id, event } = props;
  const labels = inLanguage(pairMessages).fees;
  const plan = planOf(props, 'inscricoes');
  const accounts = accountsOf(event);
  const balance = balanceOf(accounts);
  const hasAccounts = event.fees.prices.length > 0 || event.money.length > 0;
  const [startsOpen] = useState(!hasAccounts || plan.actions.length > 0);
  return (
    <>
      <PlanForm id={id} plan={plan}>
        <details class="panel" open={startsOpen}>
          <summary>{labels.prices}</summary>
          <div class="stack">
            <PriceFields fees={plan.terms.fees} onChange={(fees) => plan.edit({ fees })} />
          </div>
        </details>
      </PlanForm>
      {hasAccounts && (
        <>
          <dl class="totals">
            {(['paid', 'due', 'overpaid'] as const)
              .filter((total) => total !== 'overpaid' || balance.overpaid > 0)
              .map((total) => (
                <div key={total} class="panel">
                  <dt class="muted small">{labels[total]}</dt>
                  <dd>{money(balance[total])}</dd>
                </div>
              ))}
          </dl>
          <ul class="ledger pair-list">
            {byName(event).map((pair) => (
              <li key={pair} class="row">
                <p class="grow">
                  <PairLink {...props} pair={pair} />
                  <br />
                  <Due account={accounts[pair]} />
                </p>
                <SettleButton
                  id={id}
                  pair={pair}
                  name={isolated(nameOf(event, pair))}
                  account={accounts[pair]}
                />
              </li>
            ))}
          </ul>
          <button class="button" onClick={() => exportAccounts(event)}>
            {labels.export}
          </button>
        </>
      )}
    </>
  );
}
