export { nulos } from './mask.ts';
