// Builds the command tree, runs it, and turns whatever goes wrong into a message and an exit code.
import { readFileSync } from 'node:fs';
import { chooseLanguage, LANGUAGES, parseLanguage, type Language } from '../core/language.ts';
import { printable } from '../core/text.ts';
import { commandMessages } from '../messages/common/command.ts';
import { Command, CommanderError } from 'commander';
import { PROGRAMS } from './commands/index.ts';
import { EXIT, UsageError } from './exit-codes.ts';
import { flagParser, integerFlag } from './flags.ts';
import { addExample, describeCommanderError, pathOf, translateHelp } from './help.ts';
import { canDrawScreen } from './io/terminal.ts';
import { addLazyCommands } from './registry.ts';

/** Help and errors need the language before the arguments are parsed. */
function languageOf(args: readonly string[]): Language {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const asked = flags
    .map((flag, index) => (flag === '--lang' ? flags[index + 1] : /^--lang=(.*)/.exec(flag)?.[1]))
    .findLast((value) => value !== undefined);
  const { TENTO_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows keeps its language outside the environment.
  const system = process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : undefined;
  return parseLanguage(asked ?? '') ?? chooseLanguage([TENTO_LANG, LC_ALL, LC_MESSAGES, LANG, system]);
}

function packageVersion(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return /"version": *"(.+?)"/.exec(manifest)?.[1] ?? '';
}

function buildProgram(language: Language): Command {
  const messages = commandMessages[language];
  const program = new Command('tento')
    .description(messages.about)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .option(
      '--lang <LANG>',
      messages.lang,
      flagParser('--lang', language, messages.useOneOf(LANGUAGES), parseLanguage),
    )
    .option('--seed <N>', messages.seed, integerFlag('--seed', language))
    .option('--json', messages.json)
    .version(packageVersion(), '-V, --version', messages.version);
  translateHelp(program, language);
  addExample(program, language, 'echo "A 7 K Q" | tento sueca pontos');
  addLazyCommands(program, PROGRAMS, messages.programs, language);
  return program;
}

/** `tento ajuda fichas` means `tento fichas --help`. */
function withHelpAsFlag(args: readonly string[]): readonly string[] {
  return args[0] === 'help' || args[0] === 'ajuda' ? [...args.slice(1), '--help'] : args;
}

function namesNoCommand(args: readonly string[], language: Language): boolean {
  // Most runs open with their command, and are spared a second parse.
  if (args[0]?.startsWith('-') === false) return false;
  const { operands, unknown } = buildProgram(language).parseOptions([...args]);
  return operands.length + unknown.length === 0;
}

async function chooseAndRun(program: Command, args: readonly string[], language: Language): Promise<void> {
  if (!namesNoCommand(args, language)) {
    await program.parseAsync(withHelpAsFlag(args), { from: 'user' });
  } else if (canDrawScreen() && !args.includes('--json')) {
    const { chooseFromMenu } = await import('./menu.ts');
    const chosen = await chooseFromMenu(language);
    if (chosen !== undefined) await program.parseAsync([...chosen, ...args], { from: 'user' });
  } else {
    program.outputHelp();
  }
}

/** The deepest command that the arguments named. */
function commandReached(command: Command): Command {
  const [word = ''] = command.args;
  const next = command.commands.find((child) => [child.name(), ...child.aliases()].includes(word));
  return next === undefined ? command : commandReached(next);
}

export async function runTento(args: readonly string[]): Promise<void> {
  const language = languageOf(args);
  const messages = commandMessages[language];
  const program = buildProgram(language);
  const stop = (code: number, ...lines: string[]): void => {
    process.stderr.write(`tento: ${lines.map(printable).join('\n')}\n`);
    process.exitCode = code;
  };
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      // A reader that has seen enough, such as `head`, is no failure.
      if (error.code !== 'EPIPE') stop(EXIT.internal, messages.cannotPrint(error.code ?? error.message));
      process.exit();
    });
  }
  try {
    await chooseAndRun(program, args, language);
  } catch (error) {
    const command = commandReached(program);
    const seeHelp = messages.seeHelp(pathOf(command));
    if (error instanceof UsageError) stop(EXIT.usage, error.message, seeHelp);
    else if (!(error instanceof CommanderError)) stop(EXIT.internal, messages.internalError(String(error)));
    else if (error.code === 'commander.help') process.exitCode = EXIT.usage;
    else if (error.exitCode !== 0)
      stop(EXIT.usage, describeCommanderError(error, command, language), seeHelp);
  }
}
