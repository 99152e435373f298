// A phone's line to an event, and its outbox. A claim is stored before it is sent, and keeps its id, so neither a
// reload nor a dead network loses or doubles it.
import { effect, untracked } from '@preact/signals';
import { isOneOf } from '../../../core/lists.ts';
import { doneSchema, LIVE_REFUSALS, type Claim } from '../../../online/live/protocol.ts';
import { newToken } from '../../../online/protocol/secrets.ts';
import { route } from '../../app/router.ts';
import { openLine, type Line } from './line.ts';
import { changeVisit, visitTo, type Letter } from './visits.ts';

const lines = new Map<string, Line>();

async function deliver({ code, client }: Line, { pass, claim }: Letter): Promise<void> {
  const answer = await client.ask({ type: 'claim', pass, claim }, doneSchema);
  const refusal = !answer.ok && isOneOf(LIVE_REFUSALS, answer.problem) ? answer.problem : undefined;
  if (!answer.ok && refusal === undefined) return;
  const { outbox, passes } = visitTo(code);
  changeVisit(code, {
    outbox: outbox.flatMap((letter) =>
      letter.claim.id === claim.id ? (refusal ? [{ ...letter, refusal }] : []) : [letter],
    ),
    passes: Object.fromEntries(
      Object.entries(passes).filter(([, own]) => refusal !== 'wrong-code' || own !== pass),
    ),
  });
}

/** It stays open across the event's own screens and the score pad, and elsewhere until the outbox is empty. */
export function follow(code: string): Line {
  const known = lines.get(code);
  if (known) return known;
  const line = openLine(code);
  const sent = new Set<string>();
  lines.set(code, line);
  effect(function (this: { dispose(): void }) {
    const due = visitTo(code).outbox.filter(({ refusal }) => refusal === undefined);
    for (const letter of due.filter(({ claim }) => !sent.has(claim.id))) {
      sent.add(letter.claim.id);
      void deliver(line, letter);
    }
    const [screen, shown = ''] = route.value;
    if (due.length > 0 || screen === 'marcador' || shown.toLowerCase().startsWith(code)) return;
    this.dispose();
    lines.delete(code);
    untracked(() => line.client.close());
  });
  return line;
}

export type Word = Omit<Claim, 'id'>;

export function isOfMatch(one: Word, other: Word): boolean {
  return one.round === other.round && one.pair === other.pair && one.opponent === other.opponent;
}

export function post(code: string, pass: string, word: Word): void {
  const outbox = visitTo(code).outbox.filter(({ claim }) => !isOfMatch(claim, word));
  changeVisit(code, { outbox: [...outbox, { pass, claim: { ...word, id: newToken() } }] });
}
