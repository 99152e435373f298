// The organiser's link, opened on another device.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { liveDeskMessages } from '../../../../messages/online/live/desk.ts';
import type { Problem as Cause } from '../../../../online/live/client.ts';
import { exchange, type Fetched } from '../../../../online/live/organiser.ts';
import { replaceWith } from '../../../app/router.ts';
import { Problem } from '../../../components/fields.tsx';
import { isSame } from '../../../storage/containment.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { titleOf } from '../../tournament/board/words.ts';
import { shelf } from '../../tournament/shelf.ts';
import { describeProblem, ownBase } from '../line.ts';
import type { EventProps } from '../props.ts';
import { Trouble } from '../trouble.tsx';
import { postings } from './postings.ts';

/** A copy that is already here is kept, and catches up, so that what only it has is not lost. */
async function adopt(code: string, key: string, { ledger, secrets }: Fetched): Promise<string> {
  const [[posted], kept] = await Promise.all([postings.search(code), shelf.search()]);
  const isCopy = (id: string): boolean =>
    postings.get(id).value === undefined && isSame(shelf.get(id).value?.start, ledger.start);
  const known = posted ?? kept.find(isCopy);
  const isHere = known !== undefined && shelf.get(known).value !== undefined;
  const id = known ?? shelf.add(ledger);
  if (known !== undefined && !isHere) shelf.get(id).value = ledger;
  const earlier = isHere ? postings.get(id).value?.desk : undefined;
  const agreed = earlier?.agreed ?? (isHere ? 0 : ledger.changes.length);
  const desk = { key, secrets, agreed, conflicts: earlier?.conflicts ?? [] };
  postings.get(id).value = { base: ownBase(), code, title: titleOf(ledger), desk };
  return id;
}

export function TakeOver({
  line,
  feed,
  organiserKey,
}: EventProps & { readonly organiserKey: string }): VNode {
  const messages = inLanguage(liveDeskMessages).devices;
  const [state, setState] = useState<Cause | 'waiting'>();

  async function takeOver(): Promise<void> {
    setState('waiting');
    const fetched = await exchange(line.client, organiserKey);
    if (fetched.ok) replaceWith('torneio', await adopt(line.code, organiserKey, fetched.value));
    else setState(fetched.problem);
  }

  return (
    <div class="page stack">
      <h2>
        <bdi>{titleOf(feed.board)}</bdi>
      </h2>
      <Trouble line={line} />
      <p>{messages.takeOverWhat}</p>
      <button
        class="button primary"
        aria-disabled={state === 'waiting'}
        onClick={() => void (state === 'waiting' || takeOver())}
      >
        {messages.takeOver}
      </button>
      <Problem text={state && state !== 'waiting' ? describeProblem(state) : ''} />
    </div>
  );
}
