import { FRAMES, frameText } from '../../online/protocol/wire.ts';

/** After its code: an empty reconnection token, the serializer `none`, and no schema, each behind its length. */
export const WELCOME = Uint8Array.of(FRAMES.join, 0, 4, ...Buffer.from('none'), 0);

/** Made once for all who get the same update. */
export function frameOf(update: object): Uint8Array {
  return Buffer.from(frameText(update));
}
