export { parseEntry, type EntryProblem } from './entry.ts';
export { feeCents, Pessoa } from './pessoa.ts';
