import type { Command } from 'commander';
import type { Language } from '../../../../core/language.ts';
import { secureRandom, seededRandom } from '../../../../core/random.ts';
import { printable } from '../../../../core/text.ts';
import { humanSeatOf, levelsOf, seatBots, withBotsAt } from '../../../../games/sueca/bots/seating.ts';
import {
  isPlayedOut,
  newMatch,
  scoreOf,
  wasEndedEarly,
  type Match,
} from '../../../../games/sueca/rules/match.ts';
import { presetLike, TABLE_STYLES } from '../../../../games/sueca/rules/rules.ts';
import { pairOf } from '../../../../games/sueca/rules/seats.ts';
import { suecaCommandMessages } from '../../../../messages/sueca/commands.ts';
import { seatNames } from '../../../../messages/sueca/names.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import { UsageError } from '../../../exit-codes.ts';
import { addExample } from '../../../help.ts';
import { runDialogue } from '../../../io/dialogue.ts';
import { onExit } from '../../../io/exit.ts';
import { paint } from '../../../io/paint.ts';
import { Screen } from '../../../io/screen.ts';
import { canDrawScreen } from '../../../io/terminal.ts';
import { openSession, type Session } from '../../../session.ts';
import { readRecordFile } from '../record-file.ts';
import { botSeedOf } from '../shared.ts';
import { linePresenter } from './lines.ts';
import { playMatch, type Setting } from './match-loop.ts';
import { addOptions, DEFAULT_LEVEL, rulesOf, type Options } from './options.ts';
import { drawScore, type Look } from './presenter.ts';
import { defaultSaveFile, Saver } from './saver.ts';
import { screenPresenter } from './screen.ts';

async function openMatch(session: Session, options: Options): Promise<Match | undefined> {
  if (options.resume !== undefined) {
    const match = await readRecordFile(session, options.resume);
    return match && !isPlayedOut(match) ? withBotsAt(match, options.level) : match;
  }
  const name = options.name?.trim() || tableMessages[session.language].you;
  return newMatch(rulesOf(options, session.language), seatBots(name, options.level ?? DEFAULT_LEVEL));
}

function lookOf(match: Match, language: Language, { rules, direction }: Options): Look {
  const seat = humanSeatOf(match);
  const style = TABLE_STYLES[rules ?? presetLike(match.rules)];
  const names = seatNames(match, language);
  return { language, seat, names, style: { ...style, direction: direction ?? style.direction } };
}

function quoteForShell(word: string): string {
  return /^[\w./:\\-]+$/.test(word) && (process.platform === 'win32' || !word.includes('\\'))
    ? word
    : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** Written at once rather than through the printer, since it must also follow Ctrl-C. */
function tellWhereSaved({ language }: Session, saver: Saver, isOver: boolean): void {
  if (saver.failure !== '') return;
  const { savedAt, toResume, toReview, toAskWhy } = suecaCommandMessages[language];
  const file = quoteForShell(printable(saver.file));
  const resume = isOver ? [] : [`${toResume} tento sueca jogar --resume ${file}`];
  const study = [`${toReview} tento sueca rever ${file}`, `${toAskWhy} tento sueca porque ${file}`];
  process.stderr.write([savedAt(file), ...resume, ...study, ''].join('\n'));
}

async function play(session: Session, options: Options): Promise<void> {
  const { printer, language, seed } = session;
  let match = await openMatch(session, options);
  if (match === undefined) return;
  const start = match;
  const look = lookOf(match, language, options);
  const onScreen = canDrawScreen() && !session.json;
  const named = options.save ?? options.resume;
  const file = named ?? (onScreen ? defaultSaveFile() : undefined);
  const saver = file === undefined ? undefined : new Saver(session, file);
  saver?.begin(match, options.resume);
  if (named !== undefined && saver?.failure) throw new UsageError(saver.failure);
  await printer.drain();

  const setting: Setting = {
    seat: look.seat,
    levels: levelsOf(match, options.level ?? DEFAULT_LEVEL),
    botSeed: (seed === undefined && match.botSeed) || botSeedOf(session),
    randomFor: (deal) => (seed === undefined ? secureRandom() : seededRandom(`${seed} deal ${deal}`)),
    save: (next) => saver?.save((match = next)),
  };
  const farewell =
    saver && onScreen ? onExit(() => tellWhereSaved(session, saver, isPlayedOut(match ?? start))) : undefined;
  match = await (onScreen
    ? Screen.open((screen) =>
        playMatch(
          start,
          setting,
          screenPresenter(screen, look, options.pace, () => printable(saver?.failure ?? '')),
        ),
      )
    : runDialogue(session, suecaCommandMessages[language], (ask) =>
        playMatch(start, setting, linePresenter(printer, ask, look)),
      ));

  const { winner, games } = scoreOf(match);
  if (onScreen) printer.say(drawScore(match, look).join('\n'));
  if (winner !== null) {
    printer.emit({ event: 'end', winner, games });
    printer.say(paint.bold(tableMessages[language].matchWon(winner === pairOf(look.seat))));
  }
  if (wasEndedEarly(match)) printer.say(tableMessages[language].endedEarly);
  if (saver?.failure) printer.refuse(saver.failure);
  await printer.drain();
  farewell?.();
}

export function define(command: Command, language: Language): void {
  addExample(command, language, 'tento sueca jogar --level 4 --rules portugal --save partida.json');
  addOptions(command, language).action((options: Options) => play(openSession(command, language), options));
}
