// A match kept on this phone's score pad, and its way back into the event as a result.
import { padOutcome, type Pad } from '../../../events/pad/pad.ts';
import type { Board } from '../../../events/tournament/board.ts';
import { linkTo } from '../../app/router.ts';
import { openPad, pads } from '../pad/shelf.ts';
import { typedOf } from '../tournament/typed-outcome.ts';
import { isOfMatch, type Word } from './follow.ts';
import { moveIn } from './place.ts';
import { changeVisit, visitTo } from './visits.ts';

export function padFor(code: string, match: Word): { readonly id: string; readonly pad: Pad } | undefined {
  const id = visitTo(code).pads.findLast((kept) => isOfMatch(kept, match))?.id;
  const pad = id === undefined ? undefined : pads.get(id).value;
  return id === undefined || pad === undefined ? undefined : { id, pad };
}

export function keepScore(code: string, { regulation, names }: Board, match: Word): void {
  const { round, pair, opponent } = match;
  const known = padFor(code, match)?.id;
  const id =
    known ??
    openPad({
      regulation,
      names: [names[pair] ?? '', names[opponent] ?? ''],
      sendTo: ['evento', code, 'marcador'],
    });
  if (known === undefined)
    changeVisit(code, { pads: [...visitTo(code).pads, { id, round, pair, opponent }] });
  location.assign(linkTo('marcador', id));
}

/** Opens the form, with the pad's result in it if there is one. */
export function startSending(code: string, match: Word): void {
  const pad = padFor(code, match)?.pad;
  moveIn(code, {
    typing: { round: match.round, opponent: match.opponent, typed: typedOf(pad && padOutcome(pad)) },
  });
}

export async function returnFromPad(code: string, id: string): Promise<void> {
  const [match, { value: pad }] = [visitTo(code).pads.find((kept) => kept.id === id), await pads.load(id)];
  if (match === undefined || pad === undefined || padOutcome(pad) === undefined) return;
  changeVisit(code, { pair: match.pair });
  startSending(code, match);
}
