import type { Command } from 'commander';
import { parseList } from '../../../core/amount.ts';
import type { Language } from '../../../core/language.ts';
import type { Random } from '../../../core/random.ts';
import { printable } from '../../../core/text.ts';
import { areValidObstacles, drawObstacles, obstaclesOf } from '../../../games/sum-race/board.ts';
import { NO_HANDICAP } from '../../../games/sum-race/handicap.ts';
import { newRace, type Race } from '../../../games/sum-race/race.ts';
import { TRACK_STYLES, type TrackStyle } from '../../../games/sum-race/track.ts';
import { nextStep, turnOf, type Reply, type Turn } from '../../../games/sum-race/turn.ts';
import { sumRaceMessages } from '../../../messages/programs/sum-race.ts';
import { randomFor } from '../../chance.ts';
import { choiceFlag, flagParser, wholeFlag } from '../../flags.ts';
import { addExample } from '../../help.ts';
import { runDialogue } from '../../io/dialogue.ts';
import { paint } from '../../io/paint.ts';
import { Screen } from '../../io/screen.ts';
import { canDrawScreen } from '../../io/terminal.ts';
import { addLazyCommands } from '../../registry.ts';
import { openSession, type Session } from '../../session.ts';
import { linePresenter } from './lines.ts';
import { describeMove, drawTrack, nameOf, rulesOf, type Look, type Presenter } from './presenter.ts';
import { screenPresenter } from './screen.ts';

interface Options {
  readonly obstacles?: readonly number[];
  readonly interval: number;
  readonly style: TrackStyle;
  readonly names?: readonly string[];
}

/** Plays until somebody wins or leaves, and returns the last move. */
async function takeTurns(start: Race, random: Random, presenter: Presenter): Promise<Turn | undefined> {
  let last: Turn | undefined;
  let reply: Reply | undefined;
  for (let race = start; race.winner === null; race = last?.after ?? start) {
    const step = nextStep(race, { handicap: NO_HANDICAP }, random, reply);
    if (step.type === 'shown') {
      const answer = await presenter.askSum(race, step.numbers);
      if (answer === undefined) break;
      reply = { numbers: step.numbers, answer };
    } else {
      [last, reply] = [turnOf(race, step, step.die), undefined];
      presenter.showMove(last);
    }
  }
  return last;
}

async function playRace(session: Session, { obstacles, interval, style, names }: Options): Promise<void> {
  const { printer, language } = session;
  const look: Look = { language, style, names };
  const random = randomFor(session);
  const race = newRace(obstacles ?? drawObstacles(random));
  let last: Turn | undefined;
  if (canDrawScreen() && !session.json) {
    last = await Screen.open((screen) => takeTurns(race, random, screenPresenter(screen, look, interval)));
    // The screen takes the race with it, so its last state is printed again.
    if (last !== undefined) printer.say(`${describeMove(last, look)}\n${drawTrack(last.after, look)}`);
  } else {
    last = await runDialogue(session, { intro: rulesOf(look) }, (ask) => {
      printer.emit({ event: 'board', obstacles: obstaclesOf(race.board) });
      printer.say(drawTrack(race, look));
      return takeTurns(race, random, linePresenter(printer, ask, look));
    });
  }
  const winner = last?.after.winner ?? null;
  if (winner === null) return;
  printer.emit({ event: 'end', winner });
  printer.say(paint.bold(sumRaceMessages[language].wins(nameOf(winner, look))));
}

export function define(command: Command, language: Language): void {
  const messages = sumRaceMessages[language];
  const readObstacles = flagParser('--obstacles', language, messages.useObstacles, (text) => {
    const squares = parseList(text, language);
    return areValidObstacles(squares) ? squares : undefined;
  });
  const readNames = flagParser('--names', language, messages.useNames, (text) => {
    const names = text.split(',').map((name) => printable(name.trim()));
    return names.length === 2 && !names.includes('') ? names : undefined;
  });
  addExample(command, language, 'tento soma --names Ana,Rui --interval 1500')
    .option('--names <A,B>', messages.namesHelp, readNames)
    .option(
      '--interval <MS>',
      messages.intervalHelp,
      wholeFlag('--interval', language, { min: 0, max: 60_000 }),
      1000,
    )
    .option('--obstacles <LIST>', messages.obstaclesHelp, readObstacles)
    .option('--style <STYLE>', messages.styleHelp, choiceFlag('--style', language, TRACK_STYLES), 'dash')
    .action((options: Options) => playRace(openSession(command, language), options));
  const drill = { name: 'treino', aliases: ['drill'], load: () => import('./drill.ts') } as const;
  addLazyCommands(command, [drill], { treino: messages.drillHelp }, language);
}
