import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fail, type Result } from '../../core/result.ts';
import { excerpt } from '../../core/text.ts';
import { listMessages } from '../../messages/common/lists.ts';
import { inLanguage } from '../storage/settings.ts';
import { FileButton, readFileText } from './files.tsx';

export interface Importer {
  readonly label: string;
  /** The largest file, in bytes. */
  readonly limit: number;
  /** Keeps what a file holds, and says what it did or why it changed nothing. */
  readonly take: (text: string) => Result<string, string> | Promise<Result<string, string>>;
}

/** An import button beside `children`, and below them what became of each file. */
export function ImportRow({
  label,
  limit,
  take,
  children,
}: Importer & { children: ComponentChildren }): VNode {
  const { refused, tooLarge } = inLanguage(listMessages);
  const [reports, setReports] = useState<readonly VNode[]>([]);

  async function importFiles(files: readonly File[]): Promise<void> {
    const made = [];
    for (const file of files) {
      const text = await readFileText(file, limit);
      const result = text === undefined ? fail(tooLarge(limit / 1e6)) : await take(text);
      const said = result.ok ? result.value : refused(excerpt(file.name), result.problem);
      made.push(<p class={result.ok ? 'good' : 'bad'}>{said}</p>);
    }
    setReports(made);
  }

  return (
    <>
      <div class="row even">
        {children}
        <FileButton label={label} onFiles={importFiles} />
      </div>
      <div role="status">{reports}</div>
    </>
  );
}
