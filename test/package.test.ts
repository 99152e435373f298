// What a newcomer gets: a bare clone, and the package installed elsewhere, with npm strict about versions
// of Node. These tests need the npm registry.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { rolldown } from 'rolldown';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from './support/command.ts';

const SLOW = 600_000;
const folder = mkdtempSync(join(tmpdir(), 'tento-package-'));
const [origin, clone] = [join(folder, 'origin'), join(folder, 'clone')];
const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const entries = Object.keys(manifest.exports).filter((entry) => entry !== './package.json');

const PROGRAM = `
${entries.map((entry) => `import 'tento${entry.slice(1)}';`).join('\n')}
import { Pessoa } from 'tento/entry-fee';
import { nulos } from 'tento/nulos';
import { Jogador, Mesa } from 'tento/poker';
import { seededRandom } from 'tento/random';
import { parsePosition, solve } from 'tento/sueca';
declare const console: { log(...values: unknown[]): void };
const mask: number = nulos([0, 5, 0, 7]);
const dealer: string = new Mesa(80, new Jogador('Eliana', 20)).dealerAtual.nome;
console.log(mask, dealer, new Pessoa('Rui', 150).taxa, seededRandom(1).between(3, 3));
const position = parsePosition('A.../7.../K.../.2.. D 0');
if (position.ok) console.log(solve(position.value));
// @ts-expect-error The types are real: this would compile if they were missing.
export const misuse = () => nulos('0');
`;

// `npm test` tells its children where this checkout is; a newcomer's shell would not.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_|INIT_CWD)/.test(name)),
);

function run(cwd, [command, ...args], input = '') {
  return execFileSync(command, args, {
    cwd,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
    env: { ...env, npm_config_prefer_offline: 'true', npm_config_engine_strict: 'true' },
  });
}

beforeAll(() => {
  const made = new Set(['.git', 'node_modules', 'dist', 'build']);
  cpSync(ROOT, origin, { recursive: true, filter: (path) => !made.has(relative(ROOT, path)) });
  run(origin, ['git', 'init', '--quiet']);
  run(origin, ['git', 'add', '.']);
  const identity = [
    '-c',
    'user.name=Tento',
    '-c',
    'user.email=tento@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  run(origin, ['git', ...identity, 'commit', '--quiet', '--message', 'Test']);
  run(folder, ['git', 'clone', '--quiet', origin, clone]);
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

function startClone() {
  return run(clone, ['npm', 'start', '--silent', '--', 'fichas', '--json'], '5\n');
}

test('npm start sets up a bare clone, and passes arguments and input on', { timeout: SLOW }, () => {
  expect(startClone()).toBe('{"amount":5,"total":1,"chips":{"5":1}}\n');
  expect(run(clone, ['git', 'status', '--porcelain'])).toBe('');
});

function packedTarball() {
  startClone();
  return join(folder, run(clone, ['npm', 'pack', '--silent', '--pack-destination', folder]).trim());
}

test.each([
  ['npm pack', packedTarball],
  ['a git URL', () => `git+${pathToFileURL(origin).href}`],
])(
  'installed from %s, the command runs and the library imports with its types',
  { timeout: SLOW },
  async (name, source) => {
    const project = join(folder, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{"type":"module"}');
    writeFileSync(join(project, 'program.ts'), PROGRAM);
    run(project, ['npm', 'install', source()]);
    const installed = join(project, 'node_modules/.bin/tento');
    expect(run(project, [installed, 'nulos', '0', '5', '--json'])).toBe('{"values":[0,5],"mask":2}\n');
    expect(run(project, [installed, 'sueca', 'resolver'], 'A.../7.../K.../.2.. D 0')).toBe('25\n');

    const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
    run(project, ['node', compiler, '--strict', '--module', 'nodenext', '--lib', 'es2023', 'program.ts']);
    expect(run(project, ['node', 'program.js'])).toBe('10 Eliana 5 3\n25\n');

    // A new context has none of Node's modules or globals, only the two of a browser's that it is given.
    const bundle = await rolldown({
      input: join(project, 'program.js'),
      platform: 'browser',
      treeshake: false,
    });
    const { output } = await bundle.generate({ format: 'iife', name: 'program' });
    const logged = [];
    runInNewContext(output[0].code, { atob, console: { log: (...values) => logged.push(...values) } });
    expect(logged).toEqual([10, 'Eliana', 5, 3, 25]);
  },
);
