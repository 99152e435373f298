import { drawOther, pick, shuffled } from '../../core/draws.ts';
import type { Language } from '../../core/language.ts';
import { times } from '../../core/lists.ts';
import type { Random } from '../../core/random.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isBlank } from '../../core/text.ts';
import { formatBinary, parseBinary, parseDecimal, type NumeralProblem } from './binary.ts';
import { ALPHABET_SIZE, encipher, FAREWELL, GREETING } from './cipher.ts';

// No I, l, O, 0 or 1, which many fonts draw alike.
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
const DIGITS = '23456789';
const SIGNS = '!#$%&*+=?@';

/** One visitor's tests: a message with its shift, and two numbers to convert. */
export interface Attempt {
  readonly message: string;
  readonly shift: number;
  readonly toBinary: number;
  readonly toDecimal: number;
}

/** One test: what the visitor sees, and the right answer in its plainest form. */
export interface Question {
  readonly kind: 'cipher' | 'to-binary' | 'to-decimal';
  readonly shown: string;
  readonly answer: string;
}

function drawMessage(random: Random): string {
  const characters = [
    ...times(random.between(3, 5), () => pick(random, LETTERS)),
    ...times(random.between(1, 2), () => pick(random, DIGITS)),
    ...times(random.between(1, 2), () => pick(random, SIGNS)),
  ];
  return `${GREETING}${shuffled(random, characters).join('')} ${FAREWELL}`;
}

/** New tests, none of them the same as in the previous attempt. */
export function newAttempt(random: Random, previous?: Attempt): Attempt {
  const drawNumber = (): number => random.between(2, 255);
  const toBinary = drawOther(drawNumber, previous?.toBinary);
  return {
    message: drawOther(() => drawMessage(random), previous?.message),
    shift: drawOther(() => random.between(1, ALPHABET_SIZE - 1), previous?.shift),
    toBinary,
    // Were the two numbers equal, one question would answer the other.
    toDecimal: drawOther(() => drawOther(drawNumber, toBinary), previous?.toDecimal),
  };
}

/** The three questions in order. Only three right answers admit. */
export function questionsOf({ message, shift, toBinary, toDecimal }: Attempt): Question[] {
  return [
    { kind: 'cipher', shown: encipher(message, shift), answer: message },
    { kind: 'to-binary', shown: String(toBinary), answer: formatBinary(toBinary) },
    { kind: 'to-decimal', shown: formatBinary(toDecimal), answer: String(toDecimal) },
  ];
}

/** Whether the answer is right, or why it cannot be read, which costs the visitor nothing. */
export function judgeAnswer(
  { kind, answer }: Question,
  typed: string,
  language: Language = 'en',
): Result<boolean, NumeralProblem | 'blank'> {
  if (isBlank(typed)) return fail('blank');
  if (kind === 'cipher') return ok(typed.trim().replaceAll(/\s+/g, ' ') === answer);
  const numeral = kind === 'to-binary' ? parseBinary(typed) : parseDecimal(typed, language);
  return numeral.ok ? ok(numeral.value.toString(kind === 'to-binary' ? 2 : 10) === answer) : numeral;
}
