// A socket's address holds a ticket that works once, so that no token is ever in a URL.
import * as v from 'valibot';
import { visitSchema } from '../../online/protocol/requests.ts';
import { newToken } from '../../online/protocol/secrets.ts';
import type { Peers } from '../stores/store.ts';

export const TICKET_MS = 15_000;

const visitorSchema = v.object({ holder: v.string(), visit: v.optional(visitSchema) });
export type Visitor = v.InferOutput<typeof visitorSchema>;

const ticketSchema = v.object({ code: v.string(), visitor: visitorSchema });
type Ticket = v.InferOutput<typeof ticketSchema>;

export class Tickets {
  readonly #peers: Peers | undefined;
  readonly #ours = new Map<string, { readonly ticket: Ticket; readonly expiry: NodeJS.Timeout }>();

  constructor(peers: Peers | undefined) {
    this.#peers = peers;
  }

  /** Only a ticket for another process goes through the store, so a paused room still lets people in. */
  async issue(ticket: Ticket, isOurs: boolean): Promise<string> {
    const id = newToken();
    if (isOurs) {
      this.#ours.set(id, { ticket, expiry: setTimeout(() => this.#ours.delete(id), TICKET_MS) });
    } else {
      await this.#peers?.leaveNote(id, JSON.stringify(ticket), TICKET_MS);
    }
    return id;
  }

  async redeem(id: string): Promise<Ticket | undefined> {
    const ours = this.#ours.get(id);
    clearTimeout(ours?.expiry);
    if (this.#ours.delete(id)) return ours?.ticket;
    const note = await this.#peers?.takeNote(id);
    return note === undefined ? undefined : v.parse(ticketSchema, JSON.parse(note));
  }
}
