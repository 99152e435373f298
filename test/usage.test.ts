import { describe, expect, test } from 'vitest';
import { converse, scratchFolder, tento } from './support/command.ts';

const COMMANDS = [
  '',
  'sueca',
  'servir',
  'sala',
  'sala criar',
  'sala entrar',
  'clube',
  'clube criar',
  'clube jogar',
  'clube tabela',
  'clube exportar',
  'clube sair',
  'sueca verificar',
  'sueca jogar',
  'sueca pontos',
  'sueca torneio',
  'sueca torneio rodadas',
  'sueca torneio tabela',
  'sueca torneio regulamento',
  'poker icm',
  'sueca rever',
  'sueca ler',
  'sueca porque',
  'sueca convencoes',
  'sueca nivel',
  'sueca resolver',
  'sueca bot',
  'sueca arena',
  'nulos',
  'vinte-e-um',
  'vinte-e-um contar',
  'trials',
  'trials cifrar',
  'trials decifrar',
  'trials binario',
  'trials decimal',
  'fichas',
  'poker',
  'despoir',
  'despoir chances',
  'taxa',
  'soma',
  'soma treino',
  'vinte-e-um treino',
  'sueca treino',
];

describe('help', () => {
  test.each(COMMANDS)('tento %s has help with an example, in Portuguese by default', (command) => {
    const { stdout, status } = tento(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toMatch(new RegExp(`^Uso: tento ${command}[^]*Exemplo:\n.*tento ${command}`));
    expect(stdout).not.toMatch(/Options|Commands|display help|default|\[command\]/);
  });

  test('off a terminal, tento alone prints help', () => {
    expect(tento('--lang en')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage: tento/) });
    expect(tento('ajuda fichas').stdout).toMatch(/^Uso: tento fichas/);
  });

  test.each([
    ['sueca points', 'sueca pontos'],
    ['blackjack count', 'vinte-e-um contar'],
    ['trials encipher', 'trials cifrar'],
    ['despoir odds', 'despoir chances'],
    ['chips', 'fichas'],
    ['entry-fee', 'taxa'],
    ['sum-race', 'soma'],
    ['mask', 'nulos'],
  ])('%s is %s', (alias, name) => {
    expect(tento(`${alias} -h`).stdout).toContain(`Uso: tento ${name} `);
  });
});

test.each([
  ['--lang en', { TENTO_LANG: 'pt-PT' }, 'file to read'],
  ['--lang=PT_pt', {}, 'ficheiro'],
  ['', { TENTO_LANG: 'pt-PT', LC_ALL: 'en_US.UTF-8' }, 'ficheiro'],
  ['', { LC_ALL: 'en_GB', LC_MESSAGES: 'pt_PT' }, 'file to read'],
  ['', { LC_ALL: '', LC_MESSAGES: 'pt_PT@euro', LANG: 'en_US' }, 'ficheiro'],
  ['', { LANG: 'pt_AO.UTF-8' }, 'ficheiro'],
  ['', { LANG: 'fr_FR.UTF-8' }, 'file to read'],
  ['', { LANG: 'C.UTF-8' }, 'arquivo'],
  ['', { LANG: 'POSIX' }, 'arquivo'],
])('the language for %j with %j', (flags, env, word) => {
  expect(tento(`taxa --help ${flags}`, '', env).stdout).toContain(word);
});

test.each([
  ['fichs', 'o comando "fichs" não existe. Você quis dizer fichas?'],
  ['trials cifra', 'o comando "cifra" não existe'],
  ['taxa --jsn', 'a opção "--jsn" não existe'],
  ['nulos --foo', 'a opção "--foo" não existe'],
  ['taxa a b', 'argumentos demais'],
  ['taxa --lang fr', '--lang não aceita "fr"'],
  ['soma --seed x', '--seed não aceita "x"'],
  ['soma --seed', 'precisa de um valor'],
  ['soma --obstacles 1,2,3,4,4', 'cinco casas diferentes'],
  ['soma --obstacles 1,2,3,4,29', 'cinco casas diferentes'],
  ['sueca jogar --level 5', 'de 1 a 4'],
  ['sueca jogar --resume a --rules brasil', 'não é possível usar'],
  ['soma --style dots', 'dash, hash'],
  ['vinte-e-um --decks 9', 'de 1 a 8'],
  ['despoir chances', 'obrigatória'],
  ['despoir chances --bet 50001 --lang en', 'from 1 to 50000'],
  ['trials binario', 'falta o argumento N'],
  ['fichas --chips 1,0', 'a partir de 1'],
  ['fichas --chips 1,999999,1000000', '100 MB'],
  ['taxa no-such-file', 'não existe'],
])('tento %s is wrong usage', (args, message) => {
  const { status, stdout, stderr } = tento(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('a folder is not a file', () => {
  expect(tento(['taxa', scratchFolder()])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('é uma pasta'),
  });
});

test('-- ends the flags', () => {
  expect(tento('trials cifrar --shift 0 -- --json --lang en').stdout).toBe('--json --lang en\n');
});

test.each(['soma', 'trials', 'vinte-e-um'])('%s repeats with a seed, and only then', (command) => {
  const play = (flags) => tento(`${command} ${flags}`, '1\n1\n1\n').stdout;
  expect(play('--seed 5')).toBe(play('--seed 5'));
  expect(play('')).not.toBe(play(''));
});

test('a closed pipe ends the command quietly', async () => {
  const { child, send, line, ended } = converse('taxa');
  send('Ana 100');
  await line();
  child.stdout.destroy();
  send('Rui 100\n'.repeat(50_000));
  expect(await ended).toEqual({ status: 0, stderr: '' });
});
