import { describe, expect, test, vi } from 'vitest';
import { sum } from '../src/core/lists.ts';
import { tento } from './support/command.ts';
import { openTerminal } from './support/terminal.ts';

const [CTRL_C, CTRL_D, DOWN, BACKSPACE] = ['\u0003', '\u0004', '\u001b[B', '\u007f'];
const COLOUR = /\[(?:3\d|9\d|10\d)m/;

/** What the stage showed in each frame that had a counter: a number, or '' for the blank. */
function flashesIn(frames) {
  const stages = frames.flatMap(
    (frame) => /\n *(\d*) *\n +(\d+)\/\d+\n/.exec(frame)?.slice(1, 3).join('@') ?? [],
  );
  return stages.filter((stage, index) => stage !== stages[index - 1]).map((stage) => stage.split('@')[0]);
}

describe('the race', () => {
  test('shows equal numbers apart, each gone before the next, and none in the scrollback', async () => {
    expect(tento('soma --json --seed 168').json[1].numbers).toEqual([3, 3]);
    const terminal = openTerminal(['soma', '--seed', '168', '--interval', '30']);
    await terminal.waitFor(/Qual é a soma\?/);
    expect(flashesIn(terminal.frames)).toEqual(['3', '', '3', '']);
    expect(terminal.screen()).not.toMatch(/\b3\b/);
    expect(terminal.raw()).not.toContain('[2J');
    terminal.type('fim\r');
    expect(await terminal.ended()).toEqual({ status: 0, restored: true });
    expect(terminal.scrollback().trim()).toBe('[exit 0, restored]');
  });

  test('ignores keys pressed before the question', async () => {
    const terminal = openTerminal(['soma', '--seed', '168', '--interval', '300']);
    await terminal.waitFor(/prepare-se/);
    terminal.type('99\r9');
    await terminal.waitFor(/Qual é a soma\? █/);
    terminal.type(`7${BACKSPACE}6\r`);
    expect((await terminal.waitFor(/Certo|Errado/))[0]).toBe('Certo');
  });

  test.each([
    ['Ctrl-C', CTRL_C, 130],
    ['Ctrl-D', CTRL_D, 0],
  ])('%s among the numbers restores the terminal', async (_, key, status) => {
    const terminal = openTerminal(['soma', '--interval', '60000']);
    await terminal.waitFor(/1\/2/);
    terminal.type(key);
    expect(await terminal.ended()).toEqual({ status, restored: true });
  });

  test('is won by adding up what the screen shows', async () => {
    const terminal = openTerminal(['soma', '--seed', '1', '--interval', '1', '--names', 'Ana,Rui']);
    for (;;) {
      await vi.waitUntil(
        () => terminal.frames.at(-1)?.includes('soma? █') || terminal.screen().includes('[exit'),
        {
          timeout: 60_000,
          interval: 5,
        },
      );
      if (terminal.screen().includes('[exit')) break;
      terminal.type(`${sum(flashesIn(terminal.frames.splice(0)).map(Number))}\r`);
    }
    expect(terminal.raw().includes('Errado')).toBe(false);
    expect(terminal.screen()).toMatch(/(Ana|Rui) venceu a corrida!/);
  });
});

describe('filters', () => {
  test('pontos keeps a running total, key by key', async () => {
    const terminal = openTerminal(['sueca', 'pontos']);
    await terminal.waitFor(/0 pontos, 0 cartas >/);
    terminal.type('A7');
    await terminal.waitFor(/21 pontos, 2 cartas > A7/);
    terminal.type(`${BACKSPACE}K\r`);
    await terminal.waitFor(/\+4\n +15 pontos, 2 cartas >/);
    terminal.type('\r');
    expect(await terminal.ended()).toEqual({ status: 0, restored: true });
    expect(terminal.screen()).toContain('Total: 15 pontos em 2 cartas.');
  });

  test('fichas draws stacks, and Ctrl-C restores the terminal', async () => {
    const terminal = openTerminal(['fichas']);
    await terminal.waitFor(/Ctrl-D[^]*>/);
    terminal.type('99\r');
    await terminal.waitFor(/quantas.*\n>/);
    expect(terminal.screen().match(/▄▄▄▄/g)).toHaveLength(8);
    expect(terminal.raw()).toMatch(COLOUR);
    terminal.type(CTRL_C);
    expect(await terminal.ended()).toEqual({ status: 130, restored: true });
  });
});

test('NO_COLOR leaves the drawing and takes the colour, and Ctrl-D ends a dialogue', async () => {
  const terminal = openTerminal(['despoir'], { NO_COLOR: '1' });
  await terminal.waitFor(/·██│·[^]*>/);
  terminal.type('10\r');
  await terminal.waitFor(/★★★.*\n>/);
  terminal.type(CTRL_D);
  expect(await terminal.ended()).toEqual({ status: 0, restored: true });
  expect(terminal.raw()).not.toMatch(COLOUR);
});

describe('the menu', () => {
  test('opens the chosen program, with the flags given', async () => {
    const terminal = openTerminal(['--lang', 'en']);
    const [entries] = await terminal.waitFor(/●[^]*fichas/);
    terminal.type(`${DOWN.repeat(entries.match(/○/g).length)}\r`);
    await terminal.waitFor(/Type an amount[^]*>/);
    terminal.type('289\r-1\r');
    expect(await terminal.ended()).toEqual({ status: 0, restored: true });
    expect(terminal.screen()).toContain('289: 10 chips');
  });

  test.each([
    ['Ctrl-C', CTRL_C, 130],
    ['Ctrl-D', CTRL_D, 0],
  ])('is left with %s', async (_, key, status) => {
    const terminal = openTerminal([]);
    await terminal.waitFor(/nulos/);
    terminal.type(key);
    expect(await terminal.ended()).toEqual({ status, restored: true });
  });
});
