import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from './support/command.ts';

function lint(file, code) {
  const folder = scratchFolder();
  copyFileSync(join(ROOT, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), code);
  return spawnSync(process.execPath, [join(ROOT, 'node_modules/oxlint/bin/oxlint')], {
    cwd: folder,
    encoding: 'utf8',
  });
}

test.each([
  ['src/core/a.ts', "export { a } from '../games/nulos/mask.ts';", 'no-restricted-imports'],
  ['src/games/x/a.ts', "export { a } from '../../messages/chips.ts';", 'no-restricted-imports'],
  ['src/messages/a.ts', "export { a } from '../cli/io/paint.ts';", 'no-restricted-imports'],
  ['src/cli/a.ts', "export const a = import('../web/a.ts');", 'no-restricted-imports'],
  ['src/server/a.ts', "export { a } from '../cli/flags.ts';", 'no-restricted-imports'],
  ['src/games/x/a.ts', "export { readFile } from 'node:fs';", 'no-nodejs-modules'],
  ['src/games/x/a.ts', 'export const a = Math.random();', 'no-restricted-properties'],
  ['src/games/x/a.ts', 'export const a = Date.now();', 'no-restricted-globals'],
  ['src/cli/a.ts', 'export const a: any = 1;', 'no-explicit-any'],
])('in %s the linter refuses %s', (file, code, rule) => {
  expect(lint(file, code)).toMatchObject({ status: 1, stdout: expect.stringContaining(rule) });
});

test('the linter lets imports point inwards', () => {
  expect(lint('src/cli/a.ts', "export { a } from '../games/nulos/mask.ts';").status).toBe(0);
});
