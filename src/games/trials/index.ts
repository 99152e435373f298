export { judgeAnswer, newAttempt, questionsOf, type Attempt, type Question } from './attempt.ts';
export { formatBinary, parseBinary, parseDecimal, type NumeralProblem } from './binary.ts';
export { decipher, encipher, findShift } from './cipher.ts';
