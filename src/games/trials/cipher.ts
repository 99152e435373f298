import { times } from '../../core/lists.ts';

export const GREETING = 'Bem-vindo ';
export const FAREWELL = 'Boa sorte!';
/** The characters from `!` to `~`. */
export const ALPHABET_SIZE = 94;
const FIRST_CODE = '!'.charCodeAt(0);

/** Shifts `!` to `~`, wrapping round, by any whole number. Other characters pass unchanged. */
export function encipher(text: string, shift: number | bigint): string {
  const forward = Number(BigInt(shift) % BigInt(ALPHABET_SIZE)) + ALPHABET_SIZE;
  return text.replace(/[!-~]/g, (character) =>
    String.fromCharCode(FIRST_CODE + ((character.charCodeAt(0) - FIRST_CODE + forward) % ALPHABET_SIZE)),
  );
}

/** The reverse of `encipher` with the same shift. */
export function decipher(text: string, shift: number | bigint): string {
  return encipher(text, -shift);
}

/** The shift, from 0 to 93, that reveals the greeting or else the farewell. */
export function findShift(text: string): number | undefined {
  const message = text.trim();
  const shifts = times(ALPHABET_SIZE, (shift) => shift);
  return (
    shifts.find((shift) => `${message} `.startsWith(encipher(GREETING, shift))) ??
    shifts.find((shift) => message.endsWith(encipher(FAREWELL, shift)))
  );
}
