import { accessSync, constants } from 'node:fs';
import { printable } from '../../../core/text.ts';
import { hostingMessages } from '../../../messages/online/hosting.ts';
import { serveMessages } from '../../../messages/online/serve.ts';
import { backUp, restore } from '../../../server/stores/sqlite-backup.ts';
import { StoreRefusal } from '../../../server/stores/store.ts';
import { UsageError } from '../../exit-codes.ts';
import { fileError } from '../../io/file-error.ts';
import type { Session } from '../../session.ts';
import type { Options } from './options.ts';
import { folderOf, redisOf } from './store.ts';

/** Runs `work` on the store's folder, and puts its failures into words. */
function onStore<Value>(
  { language }: Session,
  options: Options,
  file: string,
  work: (folder: string) => Value,
): Value {
  const [messages, folder] = [hostingMessages[language], folderOf(options)];
  if (redisOf(options) !== undefined) throw new UsageError(messages.onlySqlite);
  try {
    return work(folder);
  } catch (error) {
    if (!(error instanceof StoreRefusal))
      throw fileError('cannotWrite', options.backup ?? folder, error, language);
    throw new UsageError(
      error.reason === 'in-use'
        ? messages.backupProblems['in-use'](folder)
        : serveMessages[language].refusals[error.reason](file),
    );
  }
}

export function saveBackup(session: Session, options: Options, file: string): void {
  const { saved, backupProblems } = hostingMessages[session.language];
  const done = onStore(session, options, file, (folder) => backUp(folder, file));
  if (!done.ok)
    throw new UsageError(backupProblems[done.problem](done.problem === 'exists' ? file : folderOf(options)));
  session.printer.emit({ event: 'backup', file, rooms: done.value });
  session.printer.say(printable(saved(file, done.value)));
}

export function restoreBackup(session: Session, options: Options, file: string): void {
  const { printer, language } = session;
  const messages = hostingMessages[language];
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    throw fileError('cannotRead', file, error, language);
  }
  const done = onStore(session, options, file, (folder) => restore(folder, file));
  if (!done.ok) return printer.refuse(messages.backupProblems[done.problem](file));
  printer.emit({ event: 'restored', file, ...done.value });
  printer.say(printable(messages.restored(file, done.value.rooms)));
  if (done.value.setAside) printer.say(printable(messages.setAside(done.value.setAside)));
}
