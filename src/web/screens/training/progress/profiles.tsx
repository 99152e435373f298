import './profiles.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { checkName, type NameProblem } from '../../../../training/progress/backup.ts';
import {
  cleanName,
  MAX_NAME_LENGTH,
  newProfile,
  type Profile,
} from '../../../../training/progress/profile.ts';
import { progressMessages } from '../../../../messages/training/progress.ts';
import { webGamesMessages } from '../../../../messages/programs/screens.ts';
import { ConfirmRemoval } from '../../../components/confirm-removal.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Form, TextField } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { changeUndoably } from '../../../components/undo.tsx';
import { addProfile, chooseProfile, profile, progress, renameProfile } from '../../../storage/progress.ts';
import { inLanguage } from '../../../storage/settings.ts';
import { nameOf } from './name.ts';

/** For a new profile, unless one is being renamed. */
function NameDialog({
  renamed,
  onClose,
}: {
  readonly renamed?: Profile;
  readonly onClose: () => void;
}): VNode {
  const messages = inLanguage(progressMessages);
  const [typed, setTyped] = useState(renamed?.name ?? '');
  const [problem, setProblem] = useState<NameProblem>();

  function save(): void {
    const name = cleanName(typed);
    const found = checkName(
      progress.value.profiles.filter((other) => other !== renamed),
      name,
    );
    if (found !== undefined) return setProblem(found);
    if (renamed) renameProfile(name);
    else addProfile(name);
    onClose();
  }

  return (
    <Dialog title={renamed ? messages.rename : messages.add} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField
          label={inLanguage(webGamesMessages).name}
          value={typed}
          maxLength={MAX_NAME_LENGTH}
          problem={problem && messages.problems[problem]}
          onChange={setTyped}
        />
        <button class="button primary">{messages.save}</button>
      </Form>
    </Dialog>
  );
}

export function ProfilePicker(): VNode {
  const messages = inLanguage(progressMessages);
  const [isAdding, setAdding] = useState(false);
  return (
    <div class="row picker">
      <Select
        label={messages.who}
        value={profile.value}
        options={progress.value.profiles}
        name={nameOf}
        onChange={chooseProfile}
      />
      <button class="button" onClick={() => setAdding(true)}>
        {messages.add}
      </button>
      {isAdding && <NameDialog onClose={() => setAdding(false)} />}
    </div>
  );
}

function removeProfile(): void {
  const others = progress.value.profiles.filter((other) => other !== profile.value);
  const said = inLanguage(progressMessages).removed(nameOf(profile.value));
  changeUndoably(progress, { profiles: others.length > 0 ? others : [newProfile('')] }, said);
}

export function ProfileActions(): VNode {
  const messages = inLanguage(progressMessages);
  const [open, setOpen] = useState<'rename' | 'remove'>();
  const close = (): void => setOpen(undefined);
  return (
    <div class="row even">
      <button class="button compact" onClick={() => setOpen('rename')}>
        {messages.rename}
      </button>
      <button class="button compact" onClick={() => setOpen('remove')}>
        {messages.remove}
      </button>
      {open === 'rename' && <NameDialog renamed={profile.value} onClose={close} />}
      {open === 'remove' && (
        <ConfirmRemoval
          question={messages.confirm(nameOf(profile.value))}
          onCancel={close}
          onConfirm={() => (removeProfile(), close())}
        />
      )}
    </div>
  );
}
