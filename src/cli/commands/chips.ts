import type { Command } from 'commander';
import { parseList, parseWhole } from '../../core/amount.ts';
import type { Language } from '../../core/language.ts';
import { at, times } from '../../core/lists.ts';
import { excerpt } from '../../core/text.ts';
import { chipSet, STANDARD_CHIPS, type Change, type ChipSet } from '../../games/chips/index.ts';
import { chipsMessages } from '../../messages/programs/chips.ts';
import { commandMessages } from '../../messages/common/command.ts';
import { inputMessages } from '../../messages/common/input.ts';
import { badFlag } from '../flags.ts';
import { addExample } from '../help.ts';
import { runFilter } from '../io/filter.ts';
import { paint } from '../io/paint.ts';
import { showsOnTerminal } from '../io/terminal.ts';
import { openSession, type Session } from '../session.ts';

const END_AMOUNT = -1;
const TALLEST_STACK = 10;
const CHIP = '▄▄▄▄';
const CHIP_COLOURS = [paint.magenta, paint.yellow, paint.green, paint.blue, paint.red, paint.cyan];

/** Rows of stacked chips, top first. A stack too tall to draw ends in dots. */
function drawStacks(counts: readonly number[], widths: readonly number[]): string[] {
  const height = Math.min(TALLEST_STACK, Math.max(...counts));
  return times(height, (row) => {
    const level = height - row;
    const cells = counts.map((count, column) => {
      const drawn = level === TALLEST_STACK && count > level ? '····' : CHIP;
      const colour = at(CHIP_COLOURS, column % CHIP_COLOURS.length);
      return colour((count >= level ? drawn : '').padStart(at(widths, column)));
    });
    return cells.join('');
  });
}

function drawChange(
  change: Change,
  values: readonly number[],
  language: Language,
  withStacks: boolean,
): string {
  const { total, valueRow, countRow } = chipsMessages[language];
  const counts = values.map((value) => change.chips[value] ?? 0);
  const widths = values.map(
    (value, column) => 2 + Math.max(CHIP.length, String(Math.max(value, at(counts, column))).length),
  );
  const margin = 2 + Math.max(valueRow.length, countRow.length);
  const row = (label: string, numbers: readonly number[]): string =>
    `  ${label}`.padEnd(margin) +
    numbers.map((number, column) => String(number).padStart(at(widths, column))).join('');
  return [
    paint.bold(total(change.amount, change.total)),
    ...(withStacks ? drawStacks(counts, widths).map((stacks) => ' '.repeat(margin) + stacks) : []),
    row(valueRow, values),
    row(countRow, counts),
  ].join('\n');
}

function changeAmounts(session: Session, chips: ChipSet, file: string | undefined): Promise<void> {
  const { printer, language } = session;
  const messages = chipsMessages[language];
  const values = chips.values.toReversed().join(', ');
  const withStacks = showsOnTerminal();
  return runFilter(session, { file, intro: messages.intro(values) }, (line) => {
    const amount = parseWhole(line, language);
    if (amount.ok && amount.value === END_AMOUNT) return 'end';
    if (!amount.ok || amount.value < 0) {
      return {
        refused: inputMessages[language].amount[amount.ok ? 'negative' : amount.problem](excerpt(line)),
      };
    }
    const change = chips.change(amount.value);
    if (change === null) return { refused: messages.cannotMake(amount.value, values) };
    if (session.json) printer.emit(change);
    else printer.say(drawChange(change, chips.values, language, withStacks));
    return 'accepted';
  });
}

export function define(command: Command, language: Language): void {
  const messages = chipsMessages[language];
  addExample(command, language, 'echo 289 | tento fichas', 'echo 30 | tento fichas --chips 1,10,25,100')
    .argument('[FILE]', commandMessages[language].file)
    .option('--chips <LIST>', messages.chipsHelp, STANDARD_CHIPS.join(','))
    .action((file: string | undefined, options: { chips: string }) => {
      const chips = chipSet(parseList(options.chips, language));
      if (!chips.ok) throw badFlag('--chips', options.chips, language, messages.setProblems[chips.problem]);
      return changeAmounts(openSession(command, language), chips.value, file);
    });
}
