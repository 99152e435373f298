import './import-row.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../core/bidi.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { excerpt } from '../../core/text.ts';
import { listMessages } from '../../messages/common/lists.ts';
import { inLanguage } from '../storage/settings.ts';
import { hasUnsaved } from '../storage/texts.ts';
import { FileButton, readFileText } from './files.tsx';

export interface Importer {
  readonly label: string;
  /** The largest file, in bytes. */
  readonly limit: number;
  /** Keeps what a file holds, and says what it did or why it changed nothing. */
  readonly take: (text: string) => Result<string, string> | Promise<Result<string, string>>;
}

/** Says `done` only of a value that found room. One that did not stays in memory, like any other. */
export async function onceSaved(
  stored: { isSaved(): Promise<boolean> },
  done: string,
): Promise<Result<string, string>> {
  return ok((await stored.isSaved()) ? done : inLanguage(listMessages).unsaved);
}

/** An import button beside `children`, and below them what became of each file. */
export function ImportRow({
  label,
  limit,
  take,
  children,
}: Importer & { children: ComponentChildren }): VNode {
  const { reading, refused, tooLarge } = inLanguage(listMessages);
  const [reports, setReports] = useState<readonly VNode[]>([]);

  async function importFiles(files: readonly File[]): Promise<void> {
    const made = [];
    setReports([<p class="muted">{reading}</p>]);
    for (const file of files) {
      const text = await readFileText(file, limit);
      const result = text === undefined ? fail(tooLarge(limit / 1e6)) : await take(text);
      const name = isolated(excerpt(file.name));
      if (!result.ok) made.push(<p class="bad">{refused(name, result.problem)}</p>);
      else
        made.push(
          <p class={hasUnsaved.value ? 'warn' : 'good'}>
            {files.length > 1 && `“${name}”: `}
            {result.value}
          </p>,
        );
    }
    setReports(made);
  }

  return (
    <>
      <div class="row even">
        {children}
        <FileButton label={label} onFiles={importFiles} />
      </div>
      <div class="report" role="status">
        {reports}
      </div>
    </>
  );
}
