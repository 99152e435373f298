import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { checkName, type NameProblem } from '../../../../training/progress/backup.ts';
import { cleanName, MAX_NAME_LENGTH, type Profile } from '../../../../training/progress/profile.ts';
import { progressMessages } from '../../../../messages/training/progress.ts';
import { webGamesMessages } from '../../../../messages/programs/screens.ts';
import { ConfirmRemoval } from '../../../components/confirm-removal.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Form, TextField } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import {
  addProfile,
  changeProfile,
  profile,
  profileName,
  progress,
  removeProfile,
} from '../../../storage/progress.ts';
import { inLanguage } from '../../../storage/settings.ts';

export function nameOf({ name }: Profile): string {
  return name || inLanguage(progressMessages).me;
}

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
    if (renamed) changeProfile({ name });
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
        onChange={({ name }) => (profileName.value = name)}
      />
      <button class="button" onClick={() => setAdding(true)}>
        {messages.add}
      </button>
      {isAdding && <NameDialog onClose={() => setAdding(false)} />}
    </div>
  );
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
