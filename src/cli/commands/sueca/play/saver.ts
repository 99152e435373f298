import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Match } from '../../../../games/sueca/rules/match.ts';
import { formatRecord } from '../../../../games/sueca/formats/record.ts';
import { suecaCommandMessages } from '../../../../messages/sueca/commands.ts';
import { dataFolder } from '../../../io/data-folder.ts';
import { fileError } from '../../../io/file-error.ts';
import { writeAtomically } from '../../../io/files.ts';
import type { Session } from '../../../session.ts';

/** Where a match on a terminal is saved when no file is named. */
export function defaultSaveFile(): string {
  return join(dataFolder(), `sueca-${new Date().toISOString().slice(0, 19).replaceAll(/[T:]/g, '-')}.json`);
}

/** Moves a file that holds something to the first free name `FILE.1`, `FILE.2`, … */
function setAside(file: string): string | undefined {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing?.isFile() || existing.size === 0) return undefined;
  let number = 1;
  while (existsSync(`${file}.${number}`)) number++;
  renameSync(file, `${file}.${number}`);
  return `${file}.${number}`;
}

/** Keeps a match in a file. A failure in mid-match is remembered rather than thrown, and the next card tries again. */
export class Saver {
  readonly file: string;
  readonly #session: Session;
  #failure = '';

  constructor(session: Session, file: string) {
    this.#session = session;
    this.file = file;
  }

  /** Why the last save failed, or nothing. */
  get failure(): string {
    return this.#failure;
  }

  /** The first save. Unless the match was resumed from this very file, whatever is there is kept. */
  begin(match: Match, resumedFrom: string | undefined): void {
    const { printer, language } = this.#session;
    this.#attempt(() => {
      mkdirSync(dirname(this.file), { recursive: true });
      const copy =
        resumedFrom !== undefined && resolve(resumedFrom) === resolve(this.file)
          ? undefined
          : setAside(this.file);
      if (copy !== undefined) printer.warn(suecaCommandMessages[language].keptAs(this.file, copy));
    });
    if (this.#failure === '') this.save(match);
  }

  save(match: Match): void {
    this.#attempt(() => writeAtomically(this.file, `${formatRecord(match)}\n`));
  }

  #attempt(write: () => void): void {
    try {
      write();
      this.#failure = '';
    } catch (error) {
      this.#failure = fileError('cannotWrite', this.file, error, this.#session.language).message;
    }
  }
}
