// What the score pad, the tournament and the poker night share: a list of those kept here, and files to move them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { excerpt } from '../../core/text.ts';
import { formatFile, parseFile, type Format } from '../../core/versioned.ts';
import { MAX_FILE_BYTES } from '../../events/tournament/model.ts';
import { realCardsMessages } from '../../messages/events/real-cards.ts';
import { tournamentMessages } from '../../messages/events/tournament.ts';
import { webSuecaMessages } from '../../messages/sueca/screens.ts';
import { linkTo } from '../app/router.ts';
import type { ScreenName } from '../app/screens.ts';
import { inLanguage, language } from '../storage/settings.ts';
import { timeOf, type Shelf } from '../storage/shelf.ts';
import { ConfirmRemoval } from './confirm-removal.tsx';
import { Problem } from './fields.tsx';
import { download, FileButton, readFileText } from './files.tsx';
import { Icon } from './icon.tsx';

export interface EventKind<Event> {
  readonly screen: ScreenName;
  readonly shelf: Shelf<Event>;
  readonly file: Format<Event>;
  readonly title: (event: Event) => string;
  /** Starts a new event, or its set-up, and returns what follows the screen's name in its address. */
  readonly create: () => string;
}

export interface Opened<Event> {
  readonly event: Event;
  readonly onChange: (event: Event) => void;
}

function EventList<Event>({ kind }: { readonly kind: EventKind<Event> }): VNode {
  const { screen, shelf, file, title, create } = kind;
  const labels = inLanguage(realCardsMessages).events;
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [doomed, setDoomed] = useState<string>();
  const kept = shelf.ids().flatMap((id) => {
    const event = shelf.get(id).value;
    return event === undefined ? [] : [{ id, name: excerpt(title(event)) }];
  });

  async function importFiles(files: readonly File[]): Promise<void> {
    const refused: string[] = [];
    for (const chosen of files) {
      const text = await readFileText(chosen, MAX_FILE_BYTES);
      const event = text === undefined ? undefined : parseFile(file, text);
      if (event?.ok) shelf.add(event.value);
      else
        refused.push(
          `“${chosen.name}”: ${event ? labels.problem(event.problem) : inLanguage(tournamentMessages).tooLarge}`,
        );
    }
    setProblems(refused);
  }

  function remove(id: string): void {
    shelf.get(id).value = undefined;
    setDoomed(undefined);
  }

  return (
    <div class="page stack">
      <div class="row even">
        <button class="button primary" onClick={() => location.assign(linkTo(screen, create()))}>
          {labels.create}
        </button>
        <FileButton label={labels.import} onFiles={importFiles} />
      </div>
      <Problem text={problems.join(' ')} />
      {kept.length === 0 && <p class="muted centred">{labels.empty}</p>}
      <ul class="stack">
        {kept.map(({ id, name }) => (
          <li key={id} class="panel row">
            <p class="grow">
              <a href={linkTo(screen, id)}>
                <b>{name}</b>
              </a>
              <br />
              <span class="muted small">
                {timeOf(id).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' })}
              </span>
            </p>
            <button
              class="icon-button"
              aria-label={`${inLanguage(webSuecaMessages).history.remove}: ${name}`}
              onClick={() => setDoomed(id)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {doomed !== undefined && (
        <ConfirmRemoval
          question={labels.confirm}
          onCancel={() => setDoomed(undefined)}
          onConfirm={() => remove(doomed)}
        />
      )}
    </div>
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
}): VNode {
  if (!id) return <EventList kind={kind} />;
  const stored = kind.shelf.get(id);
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
