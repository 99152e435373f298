import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fail, type Result } from '../../../core/result.ts';
import { formatFile } from '../../../core/versioned.ts';
import { backupMessages } from '../../../messages/common/backup.ts';
import { download } from '../../components/files.tsx';
import { ImportRow } from '../../components/import-row.tsx';
import { BACKUP_FILE, MAX_BACKUP_BYTES, readEverything } from '../../storage/backup.ts';
import { checkPersistence, isPersistent } from '../../storage/persistence.ts';
import { inLanguage } from '../../storage/settings.ts';
import { describeContents } from './contents.ts';

function take(file: string): Promise<Result<string, string>> {
  return import('./restore.ts').then(
    ({ restore }) => restore(file),
    () => fail(inLanguage(backupMessages).offline),
  );
}

export function Backup(): VNode {
  const messages = inLanguage(backupMessages);
  const [saved, setSaved] = useState<readonly string[]>();
  useEffect(() => void checkPersistence(), []);

  async function save(): Promise<void> {
    const texts = await readEverything();
    if (texts.size > 0) download('tento', 'json', formatFile(BACKUP_FILE, texts));
    setSaved([...texts.keys()]);
  }

  return (
    <section class="panel stack">
      <h2>{messages.title}</h2>
      <p class="muted small">{messages.help}</p>
      <ImportRow label={messages.restore} limit={MAX_BACKUP_BYTES} take={take}>
        <button class="button primary" onClick={() => void save()}>
          {messages.save}
        </button>
      </ImportRow>
      <p class="report" role="status">
        {saved && (saved.length > 0 ? messages.saved(describeContents(saved)) : messages.empty)}
      </p>
      <p class={`small ${isPersistent.value ? 'muted' : 'warn'}`}>
        {isPersistent.value ? messages.persistent : messages.erasable}
      </p>
    </section>
  );
}
