// What a table has around its felt, whether its match is on this device or in a room.
import '../../components/card-table/card-table.css';
import type { VNode } from 'preact';
import { pointsIn, suitOf } from '../../../games/sueca/rules/cards.ts';
import { tricksOf, type PublicDeal } from '../../../games/sueca/rules/deal.ts';
import type { Match } from '../../../games/sueca/rules/match.ts';
import { otherPair, pairOf } from '../../../games/sueca/rules/seats.ts';
import { pointsTaken, winnerOf, type Trick } from '../../../games/sueca/rules/trick.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { CardArt } from '../../components/card.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Icon, type IconName } from '../../components/icon.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { faceOf } from './faces.ts';
import { TrickCards, type Seating } from './felt.tsx';
import { Score } from './score.tsx';

interface Props {
  readonly deal: PublicDeal;
  readonly seating: Seating;
}

/** Never `disabled`, which would throw a keyboard's focus away at every turn. */
export function Tool({
  icon,
  label,
  onClick,
}: {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: (() => void) | false | undefined;
}): VNode {
  return (
    <button aria-disabled={!onClick} onClick={onClick || undefined}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

export function describeTrick(trick: Trick, { trump }: PublicDeal, { names }: Seating): string {
  return inLanguage(tableMessages).trickTo(names[winnerOf(trick, suitOf(trump))], pointsIn(trick.cards));
}

/** Without a match, there is no score of games. */
export function Heading({ deal, seating, match }: Props & { readonly match: Match | undefined }): VNode {
  const words = inLanguage(tableMessages);
  const us = pairOf(seating.seat);
  const points = pointsTaken(tricksOf(deal).done, suitOf(deal.trump));
  return (
    <div class="table-heading">
      <div class="row trump">
        <CardArt {...faceOf(deal.trump)} />
        <p>
          <b>{words.trump}</b>
          <span>{words.dealtBy(seating.names[deal.dealer])}</span>
        </p>
      </div>
      <p class="centred">
        <b>
          {points[us]} – {points[otherPair(us)]}
        </b>
        <span>{words.points}</span>
      </p>
      {match && <Score match={match} us={us} />}
    </div>
  );
}

export function LastTrick({
  deal,
  seating,
  onClose,
}: Props & { readonly onClose: () => void }): VNode | null {
  const trick = tricksOf(deal).done.at(-1);
  if (trick === undefined) return null;
  return (
    <Dialog title={inLanguage(tableMessages).lastTrick} onClose={onClose}>
      <div class="last-trick baize">
        <TrickCards trick={trick} deal={deal} seating={seating} />
      </div>
      <p class="centred">{describeTrick(trick, deal, seating)}</p>
    </Dialog>
  );
}
