// A regulation for the `torneio` commands: from its own file, from an exported tournament, or by a preset's name.
import { existsSync } from 'node:fs';
import { parseJson } from '../../../core/json.ts';
import { isOneOf } from '../../../core/lists.ts';
import { excerpt, printable } from '../../../core/text.ts';
import { parseFile } from '../../../core/versioned.ts';
import { TOURNAMENT_FILE } from '../../../events/tournament/file.ts';
import { MAX_FILE_BYTES } from '../../../events/tournament/model.ts';
import { PRESET_NAMES, PRESETS, type Rulebook } from '../../../events/tournament/presets.ts';
import { REGULATION_FILE, unreadFields } from '../../../events/tournament/regulation-file.ts';
import { describeRegulation } from '../../../messages/events/regulation.ts';
import {
  describeFileProblem,
  tournamentCommandMessages,
} from '../../../messages/events/tournament-command.ts';
import { readText } from '../../io/files.ts';
import { paint } from '../../io/paint.ts';
import type { Session } from '../../session.ts';

/** Undefined once it has been refused with the cause. */
export async function readRulebook(
  { printer, language }: Session,
  file: string,
): Promise<Rulebook | undefined> {
  if (isOneOf(PRESET_NAMES, file) && !existsSync(file)) return PRESETS[file];
  const words = tournamentCommandMessages[language];
  function refuse(cause: string): undefined {
    printer.refuse(`${file}: ${cause}`);
  }
  const text = await readText(file, MAX_FILE_BYTES, language);
  if (text === undefined) return refuse(words.tooLarge(MAX_FILE_BYTES / 1e6));
  const own = parseFile(REGULATION_FILE, text);
  const read = !own.ok && own.problem.code === 'other-format' ? parseFile(TOURNAMENT_FILE, text) : own;
  if (!read.ok) return refuse(describeFileProblem(read.problem, REGULATION_FILE.name, language));
  const json = parseJson(text);
  const unread = own.ok && json.ok ? unreadFields(json.value) : [];
  if (unread.length > 0) printer.warn(`${file}: ${words.unread(excerpt(unread.join(', ')))}`);
  return read.value;
}

export async function printRulebook(session: Session, file: string): Promise<void> {
  const { printer, language } = session;
  const rulebook = await readRulebook(session, file);
  if (rulebook === undefined) return;
  const { name: format, version } = REGULATION_FILE;
  printer.emit({ format, version, data: REGULATION_FILE.encode(rulebook) });
  const sections = describeRegulation(rulebook, language).map(({ title, lines }) =>
    [paint.bold(title), ...lines.map((line) => `  ${printable(line)}`)].join('\n'),
  );
  printer.say(sections.join('\n\n'));
}
