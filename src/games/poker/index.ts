export { Jogador } from './jogador.ts';
export { Mesa } from './mesa.ts';
