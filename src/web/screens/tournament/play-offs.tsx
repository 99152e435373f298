import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pendingPlayOffs } from '../../../events/tournament/final-ranking.ts';
import { deskMessages } from '../../../messages/events/organising/desk.ts';
import { inLanguage } from '../../storage/settings.ts';
import { namesOf } from './board/words.ts';
import { change } from './change.ts';
import type { DeskProps } from './kind.ts';
import { PlayOffDialog } from './play-off-dialog.tsx';

/** The play-offs that the regulation now asks for. */
export function PlayOffs(props: DeskProps): VNode {
  const labels = inLanguage(deskMessages).playOff;
  const pending = useMemo(() => pendingPlayOffs(props.event), [props.event]);
  const [opened, setOpened] = useState<readonly number[]>();
  const close = (): void => setOpened(undefined);
  return (
    <>
      {pending.map((level) => (
        <div key={level.join()} class="panel stack">
          <p>{labels.needed(namesOf(props.board, level))}</p>
          <button class="button primary" onClick={() => setOpened(level)}>
            {labels.record}
          </button>
        </div>
      ))}
      {opened && (
        <PlayOffDialog
          names={props.board.names}
          level={opened}
          onSave={(order) => change(props.id, [{ kind: 'play-off', order }], close)}
          onClose={close}
        />
      )}
    </>
  );
}
