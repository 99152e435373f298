import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { MAX_NAME_LENGTH, readName } from '../../../online/protocol/room.ts';
import { TextField } from '../../components/fields.tsx';
import { inLanguage, settings } from '../../storage/settings.ts';
import { update } from '../../storage/stored.ts';

/** The person's name as a room would show it, if they have given one. */
export function ownName(): string | undefined {
  return readName(settings.value.name.slice(0, MAX_NAME_LENGTH));
}

/** A field for the name, and a way to demand it: that gives the name, or else marks the field. */
export function useNameField(): [VNode, () => string | undefined] {
  const [wasDemanded, setDemanded] = useState(false);
  const field = (
    <TextField
      label={inLanguage(shellMessages).settings.name}
      value={settings.value.name}
      maxLength={MAX_NAME_LENGTH}
      problem={wasDemanded && ownName() === undefined ? inLanguage(webRoomMessages).needsName : undefined}
      onChange={(name) => update(settings, { name })}
    />
  );
  return [field, () => (setDemanded(true), ownName())];
}
