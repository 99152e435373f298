// The way in for whoever has no link at hand.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isolated } from '../../../core/bidi.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { formatEventLink, parseEventLink } from '../../../online/live/links.ts';
import { linkTo } from '../../app/router.ts';
import { Form, TextField } from '../../components/fields.tsx';
import { Icon } from '../../components/icon.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { shelf } from '../tournament/shelf.ts';
import { postings } from './desk/postings.ts';
import { visits } from './visits.ts';

function Followed(): VNode | null {
  const messages = inLanguage(phoneMessages).list;
  const codes = visits.ids().filter((code) => visits.get(code).value?.title);
  if (codes.length === 0) return null;
  return (
    <section class="panel">
      <h2>{messages.followed}</h2>
      <ul class="ledger">
        {codes.map((code) => {
          const title = isolated(visits.get(code).value?.title ?? '');
          return (
            <li key={code} class="row">
              <a class="grow" href={linkTo('evento', code)}>
                <b>{title}</b>
              </a>
              <button
                class="icon-button"
                aria-label={`${inLanguage(listMessages).remove}: ${title}`}
                onClick={() => changeUndoably(visits.get(code), undefined, messages.forgotten(title))}
              >
                <Icon name="close" />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Deleting a tournament here leaves it on the server, and only its key can take it down. */
function Orphans(): VNode | null {
  const messages = inLanguage(phoneMessages).list;
  const orphans = postings.ids().flatMap((id) => {
    const { isLoading, value } = shelf.get(id);
    return (!isLoading && !value && postings.get(id).value) || [];
  });
  if (orphans.length === 0) return null;
  return (
    <section class="panel">
      <h2>{messages.orphans}</h2>
      <ul class="ledger">
        {orphans.map(({ code, title, desk }) => (
          <li key={code} class="row">
            <bdi class="grow">{title}</bdi>
            <a
              class="button compact"
              href={formatEventLink({ base: '', code }, { kind: 'organiser', key: desk.key })}
            >
              {messages.recover}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function EventsList(): VNode {
  const messages = inLanguage(phoneMessages).list;
  const [typed, setTyped] = useState('');
  const [wasTried, setTried] = useState(false);
  const link = parseEventLink(typed);
  useEffect(() => void Promise.all([visits.search(), postings.search()]), []);
  return (
    <div class="page stack">
      <p>{messages.intro}</p>
      <Followed />
      <Form
        class="panel stack"
        onSubmit={() => (link ? location.assign(formatEventLink(link, link.door)) : setTried(true))}
      >
        <p class="muted">{messages.how}</p>
        <TextField
          label={messages.link}
          value={typed}
          maxLength={2000}
          problem={wasTried && !link ? messages.notALink : ''}
          onChange={setTyped}
        />
        <button class="button primary">{messages.open}</button>
      </Form>
      <Orphans />
      <a class="centred" href={linkTo('torneio')}>
        {messages.organise}
      </a>
    </div>
  );
}
