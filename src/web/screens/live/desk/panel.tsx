// The organiser's tab for a live event.
import type { VNode } from 'preact';
import type { Ledger } from '../../../../events/tournament/ledger.ts';
import { shellMessages } from '../../../../messages/common/shell.ts';
import { liveDeskMessages } from '../../../../messages/online/live/desk.ts';
import { phoneMessages } from '../../../../messages/online/live/phone.ts';
import type { Problem } from '../../../../online/live/client.ts';
import { formatEventLink } from '../../../../online/live/links.ts';
import { newToken } from '../../../../online/protocol/secrets.ts';
import { reloadLatest } from '../../../app/offline.ts';
import { linkTo } from '../../../app/router.ts';
import { Icon } from '../../../components/icon.tsx';
import { changeUndoably } from '../../../components/undo.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { titleOf } from '../../tournament/board/words.ts';
import { Folded } from '../folded.tsx';
import { describeProblem } from '../line.ts';
import { Share } from '../share.tsx';
import { Codes } from './codes.tsx';
import { Conflicts } from './conflicts.tsx';
import { askNow, Guarded } from './guarded.tsx';
import { changeDesk, postings } from './postings.ts';
import { Publish } from './publish.tsx';
import { Reports } from './reports.tsx';
import { openReports, problemOf, publishedAs, type Published } from './session.ts';

interface Props {
  readonly id: string;
  readonly event: Ledger;
}

function Offer(props: Props): VNode {
  const { title, points, publish } = inLanguage(liveDeskMessages).offer;
  return (
    <section class="panel stack">
      <h3>{title}</h3>
      <ul class="stack live-points">
        {points.map((point) => (
          <li key={point} class="row">
            <Icon name="check" />
            {point}
          </li>
        ))}
      </ul>
      <Publish {...props} label={publish} />
    </section>
  );
}

function Stopped({ id, event, problem }: Props & { readonly problem: Problem }): VNode {
  const messages = inLanguage(liveDeskMessages);
  const isOver = problem === 'no-room' || problem === 'wrong-key';
  const text = isOver
    ? { 'no-room': messages.gone, 'wrong-key': messages.lockedOut }[problem]
    : describeProblem(problem);
  return (
    <section class="panel stack live-report disputed">
      <p role="alert">{text}</p>
      {problem === 'no-room' && <Publish id={id} event={event} label={messages.publishAgain} />}
      {!isOver && (
        <button class="button primary" onClick={() => void reloadLatest()}>
          {inLanguage(shellMessages).reload}
        </button>
      )}
      <button class="button" onClick={() => changeUndoably(postings.get(id), undefined, messages.detached)}>
        {messages.detach}
      </button>
    </section>
  );
}

function Devices({ id, event, posting }: Published): VNode {
  const messages = inLanguage(liveDeskMessages).devices;
  const { key, formerKey } = posting.desk;
  // Until the server has the new key, its link would not work, and a third key would lose track of the server's.
  if (formerKey !== undefined) return <p role="status">{messages.locking}</p>;
  async function lock(): Promise<undefined> {
    changeDesk(id, () => ({ key: newToken(), formerKey: key }));
  }
  return (
    <div class="stack">
      <p class="warn small">{messages.what}</p>
      <Share
        url={formatEventLink(posting, { kind: 'organiser', key })}
        label={messages.link}
        title={titleOf(event)}
      />
      <Guarded label={messages.lock} consequence={messages.lockWhat} act={lock} />
    </div>
  );
}

function TakeDown(published: Published): VNode {
  const { end, endWhat, endLoses } = inLanguage(liveDeskMessages);
  const { id, posting } = published;
  const { length } = openReports(published);
  async function takeDown(): Promise<Problem | undefined> {
    const problem = await askNow(published, {
      type: 'end',
      key: posting.desk.key,
      since: posting.desk.agreed,
    });
    // The room may be gone before it can answer.
    if (problem !== undefined && problem !== 'no-room') return problem;
    postings.get(id).value = undefined;
    return undefined;
  }
  return (
    <Guarded label={end} consequence={`${endWhat} ${length > 0 ? endLoses(length) : ''}`} act={takeDown} />
  );
}

export function LivePanel(props: Props): VNode | null {
  const messages = inLanguage(liveDeskMessages);
  const published = publishedAs(props.id);
  if (published === undefined) return postings.get(props.id).isLoading ? null : <Offer {...props} />;
  const [{ posting }, problem] = [published, problemOf(published)];
  if (problem === 'no-room' || problem === 'wrong-key')
    return (
      <>
        <Stopped {...props} problem={problem} />
        <Conflicts {...published} />
      </>
    );
  return (
    <>
      {problem && <Stopped {...props} problem={problem} />}
      <Conflicts {...published} />
      <Reports {...published} />
      <section class="panel stack">
        <h3>{messages.link.title}</h3>
        <Share url={formatEventLink(posting)} label={messages.link.title} title={titleOf(props.event)} />
        <div class="row even live-doors">
          <a class="button compact" href={linkTo('evento', posting.code)}>
            {messages.link.open}
          </a>
          <a class="button compact" href={linkTo('evento', posting.code, 'painel')} target="_blank">
            {inLanguage(phoneMessages).projector}
          </a>
        </div>
      </section>
      <Codes {...published} />
      <Folded title={messages.devices.title}>
        <Devices {...published} />
      </Folded>
      <TakeDown {...published} />
    </>
  );
}
