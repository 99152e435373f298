import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** The only source of chance that a game sees. */
export interface Random {
  /** A uniform whole number from `min` to `max`, both included. */
  between(min: number, max: number): number;
}

function randomFrom(generator: RandomGenerator): Random {
  return { between: (min, max) => uniformInt(generator, min, max) };
}

/** One step of SplitMix64. */
function scramble(state: bigint): bigint {
  let bits = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/** Repeatable draws. `7`, `7n` and `'7'` are the same seed. */
export function seededRandom(seed: number | bigint | string): Random {
  // The generator's own seeding gives neighbouring seeds related first draws.
  let state = 0n;
  for (const character of String(seed)) state = scramble(state ^ BigInt(character.codePointAt(0) ?? 0));
  const words = [state, scramble(state)].flatMap((bits) => [bits >> 32n, bits]);
  return randomFrom(xoroshiro128plusFromState(words.map((word) => Number(BigInt.asIntN(32, word)))));
}

/** Draws straight from the system's secure source, so that every shuffle can occur. */
export function secureRandom(): Random {
  const word = new Int32Array(1);
  const generator: RandomGenerator = {
    next: () => crypto.getRandomValues(word)[0] ?? 0,
    clone: () => generator,
    getState: () => [],
  };
  return randomFrom(generator);
}
