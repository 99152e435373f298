// What the score pad, the tournament and the poker night share: a list of those kept here, and files to move them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fail, ok, type Result } from '../../core/result.ts';
import { isolated } from '../../core/bidi.ts';
import { excerpt } from '../../core/text.ts';
import { formatFile, parseFile, type Format } from '../../core/versioned.ts';
import { MAX_FILE_BYTES } from '../../events/tournament/model.ts';
import { listMessages } from '../../messages/common/lists.ts';
import { realCardsMessages } from '../../messages/events/real-cards.ts';
import { linkTo } from '../app/router.ts';
import type { ScreenName } from '../app/screens.ts';
import { isSame } from '../storage/containment.ts';
import { inLanguage, language } from '../storage/settings.ts';
import { timeOf, type Shelf } from '../storage/shelf.ts';
import { download } from './files.tsx';
import { Icon } from './icon.tsx';
import { onceSaved } from './import-row.tsx';
import { KeptList } from './kept-list.tsx';
import { UpdateDialog, type Answer, type Versions } from './update-dialog.tsx';

export interface EventKind<Event> {
  readonly screen: ScreenName;
  readonly shelf: Shelf<Event>;
  readonly file: Format<Event>;
  readonly title: (event: Event) => string;
  /** Starts a new event, or its set-up, and returns what follows the screen's name in its address. */
  readonly create: () => string;
  /** Shows what the screen is for, while nothing is kept. */
  readonly empty?: () => VNode;
  /** For a kind whose file can be told to be another state of an event that is here. */
  readonly versions?: Versions<Event>;
}

export interface Opened<Event> {
  readonly event: Event;
  readonly onChange: (event: Event) => void;
}

function EventList<Event>({ kind }: { readonly kind: EventKind<Event> }): VNode {
  const { screen, shelf, file, title, create, empty, versions } = kind;
  const [question, setQuestion] = useState<VNode>();
  const [labels, list] = [inLanguage(realCardsMessages).events, inLanguage(listMessages)];
  const nameOf = (event: Event): string => isolated(excerpt(title(event)));

  async function take(text: string): Promise<Result<string, string>> {
    const event = parseFile(file, text);
    if (!event.ok) return fail(list.problem(event.problem));
    const kept = (await shelf.search()).flatMap((id) => {
      const { value } = shelf.get(id);
      return value === undefined ? [] : [{ id, value }];
    });
    if (kept.some(({ value }) => isSame(value, event.value))) return ok(list.alreadyHere);
    const add = (added: Event): Promise<Result<string, string>> =>
      onceSaved(shelf.get(shelf.add(added)), list.imported);
    const twin = kept.find(({ value }) => versions?.areOfOneEvent(value, event.value));
    if (versions === undefined || twin === undefined) return add(event.value);

    const answer = await new Promise<Answer>((onAnswer) =>
      setQuestion(
        <UpdateDialog
          title={nameOf(twin.value)}
          here={twin.value}
          file={event.value}
          {...{ versions, onAnswer }}
        />,
      ),
    );
    setQuestion(undefined);
    if (answer === 'neither') return ok(list.alreadyHere);
    if (answer === 'both') return add(versions.copy(event.value));
    versions.update(twin.id, event.value);
    return onceSaved(shelf.get(twin.id), list.updated);
  }

  return (
    <KeptList
      shelf={shelf}
      importer={{ label: labels.import, limit: MAX_FILE_BYTES, take }}
      start={
        <>
          <button class="button primary" onClick={() => location.assign(linkTo(screen, create()))}>
            {labels.create}
          </button>
          {question}
        </>
      }
      empty={empty?.() ?? <p class="muted centred">{labels.empty}</p>}
    >
      {({ id, value, onRemove }) => (
        <div class="row">
          <p class="grow">
            <a href={linkTo(screen, id)}>
              <b>{nameOf(value)}</b>
            </a>
            <br />
            <span class="muted small">
              {timeOf(id).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' })}
            </span>
          </p>
          <button class="icon-button" aria-label={`${list.remove}: ${nameOf(value)}`} onClick={onRemove}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </KeptList>
  );
}

/** The list without an id, and otherwise that event, saved at every change. */
export function Events<Event>({
  kind,
  id,
  children,
}: {
  readonly kind: EventKind<Event>;
  readonly id: string | undefined;
  readonly children: (opened: Opened<Event>) => VNode;
}): VNode | null {
  if (!id) return <EventList kind={kind} />;
  const stored = kind.shelf.get(id);
  if (stored.isLoading) return null;
  if (stored.value === undefined) return <p class="page">{inLanguage(realCardsMessages).events.missing}</p>;
  return children({ event: stored.value, onChange: (event) => (stored.value = event) });
}

export function ExportButton<Event>({
  kind,
  event,
}: {
  readonly kind: EventKind<Event>;
  readonly event: Event;
}): VNode {
  return (
    <button class="button" onClick={() => download(kind.screen, 'json', formatFile(kind.file, event))}>
      {inLanguage(realCardsMessages).events.export}
    </button>
  );
}
