import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, runNode, runProgram, sideBySide, TENTO, type Run } from './measure.ts';
import { report } from './report.ts';

const LINE_ECHO = `require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => process.stdout.write(line + '\\n'))`;
const NAMES = ['Ana', 'Rui Costa', 'João', 'Maria da Conceição'];

function writeEntries(file: string, millions: number): string {
  const million = Array.from({ length: 1e6 }, (_, index) => {
    const amount = index % 10 === 0 ? `R$ ${1 + (index % 999)}.000,00` : 1 + ((index * 7919) % 100_000);
    return `${NAMES[index % NAMES.length]} ${amount}${index % 3 === 0 ? ` ${1 + (index % 100)}` : ''}\n`;
  }).join('');
  for (let written = 0; written < millions; written++) appendFileSync(file, million);
  return file;
}

function benchStart(): void {
  const node = (...args: string[]): Run => runProgram(process.execPath, args);
  const { ratio } = sideBySide(
    41,
    () => node(TENTO, 'nulos'),
    () => node('-e', '0'),
  );
  report('nulos: time over `node -e 0`', ratio, { atMost: 2.5 });
}

function benchEntryFee(folder: string): void {
  const million = { inputFile: writeEntries(join(folder, 'million.txt'), 1) };
  const { ratio, megabytes } = sideBySide(
    5,
    () => runNode([TENTO, 'taxa'], million),
    () => runNode(['-e', LINE_ECHO], million),
  );
  report('taxa, a million lines: time over a bare line echo', ratio, { atMost: 5 });
  report('taxa, a million lines: peak MB', megabytes, { atMost: 150 });
  const tenfold = runNode([TENTO, 'taxa'], { inputFile: writeEntries(join(folder, 'tenfold.txt'), 10) });
  // The collector's timing moves the peak by a few percent from run to run.
  report('taxa, ten million lines: peak over that of a million', tenfold.megabytes / megabytes, {
    atMost: 1.1,
  });
}

function benchCalculators(folder: string): void {
  const inputFile = join(folder, 'amount.txt');
  writeFileSync(inputFile, '999999999999\n');
  const cases = {
    'fichas 1,999,1000': ['fichas', '--chips', '1,999,1000'],
    'fichas, twelve chips near the limit': ['fichas', '--chips', '1,2,3,4,5,6,7,8,9,10,2799,2800'],
    'despoir chances, bet 1': ['despoir', 'chances', '--bet', '1'],
  };
  for (const [name, args] of Object.entries(cases)) {
    const runs = Array.from({ length: 5 }, () => runNode([TENTO, ...args], { inputFile }));
    report(`${name}: seconds`, median(runs.map((run) => run.seconds)), { atMost: 1 });
    report(`${name}: peak MB`, median(runs.map((run) => run.megabytes)), { atMost: 100 });
  }
}

export function benchPrograms(folder: string): void {
  benchStart();
  benchEntryFee(folder);
  benchCalculators(folder);
}
