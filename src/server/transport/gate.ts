// A socket that hands Colyseus only the frames that a room uses, and no faster than the limit.
// Colyseus trusts a frame's first bytes, and sets no rate of its own.
import { WebSocket } from 'ws';
import { CLOSE_CODES } from '../../online/protocol/wire.ts';
import { isKnownFrame } from './frames.ts';
import { LIMITS } from '../limits.ts';
import { Allowance } from '../http/quota.ts';

/** A client that is told to go has this long to say goodbye. */
const GOODBYE_MS = 2000;

export class GatedSocket extends WebSocket {
  readonly allowance = new Allowance(LIMITS.messages);

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    if (event === 'message' || event === 'ping' || event === 'pong') {
      if (this.readyState !== WebSocket.OPEN) return false;
      if (!this.allowance.take()) return this.dismiss('too-fast');
      if (event === 'message' && !isKnownFrame(values[0])) return this.dismiss('bad-frame');
    }
    // The library has already closed the socket with the fitting code; Colyseus would only print a stack.
    return event !== 'error' && super.emit(event, ...values);
  }

  dismiss(reason: keyof typeof CLOSE_CODES): false {
    this.close(CLOSE_CODES[reason]);
    setTimeout(() => this.terminate(), GOODBYE_MS).unref();
    return false;
  }
}
