export { chipSet, STANDARD_CHIPS, type Change, type ChipSet, type ChipSetProblem } from './change.ts';
