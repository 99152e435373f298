import { isCancel, select } from '@clack/prompts';
import type { Language } from '../core/language.ts';
import { commandMessages } from '../messages/common/command.ts';
import { PROGRAMS } from './commands/index.ts';
import { EXIT } from './exit-codes.ts';
import { paint } from './io/paint.ts';

/** The words of the command that the user picks, or undefined if they leave. */
export async function chooseFromMenu(language: Language): Promise<string[] | undefined> {
  const { menuTitle, menuKeys, programs, suecaCommands } = commandMessages[language];
  const entries: (readonly [string, string])[] = [
    ['servir', programs.servir],
    ['sueca jogar', suecaCommands.jogar],
    ['sueca pontos', suecaCommands.pontos],
    ...PROGRAMS.filter(({ name }) => !['servir', 'sala', 'clube', 'sueca'].includes(name)).map(
      ({ name }) => [name, programs[name]] as const,
    ),
  ];
  // The menu reports Ctrl-C and Esc alike, and ignores Ctrl-D.
  const leaving = new AbortController();
  const onKey = (key: string | undefined): void => {
    if (key === '\u0003') process.exitCode = EXIT.interrupted;
    if (key === '\u0004') leaving.abort();
  };
  process.stdin.on('keypress', onKey);
  const chosen = await select({
    message: `${paint.bold('Tento')} · ${menuTitle}  ${paint.dim(menuKeys)}`,
    options: entries.map(([value, summary]) => ({ value, label: `${value.padEnd(13)} ${summary}` })),
    showInstructions: false,
    signal: leaving.signal,
  });
  process.stdin.off('keypress', onKey);
  return isCancel(chosen) ? undefined : chosen.split(' ');
}
