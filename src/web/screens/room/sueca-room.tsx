import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { suitOf, type Card } from '../../../games/sueca/rules/cards.ts';
import { tricksOf } from '../../../games/sueca/rules/deal.ts';
import { presetLike, TABLE_STYLES } from '../../../games/sueca/rules/rules.ts';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { ledSuit } from '../../../games/sueca/rules/trick.ts';
import { choicesOf, playsOf, type View } from '../../../games/sueca/rules/view.ts';
import { suitName } from '../../../messages/common/card-names.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import {
  isFinished,
  matchBefore,
  mayRedeal,
  rewound,
  seatOnTurn,
  seatViewOf,
  type Dealt,
} from '../../../online/client/sueca-view.ts';
import { inLanguage, language } from '../../storage/settings.ts';
import { nameOf } from '../sueca/faces.ts';
import { Felt, type Seating } from '../sueca/felt.tsx';
import { Hand } from '../sueca/hand.tsx';
import { describeTrick, Heading, LastTrick, Tool } from '../sueca/table-parts.tsx';
import { BetweenDeals, type SuecaProps } from './between-deals.tsx';
import { Countdown } from './countdown.tsx';
import { Menu } from './menu.tsx';
import { namesAt } from './names.ts';
import type { RoomProps } from './use-room.ts';
import { PACE, useShown } from './use-shown.ts';

/** How long a person who presses nothing keeps the others waiting for the next deal. */
const READY_MS = { first: 0, redeal: 3000, result: 25_000 };

function Decision({
  room,
  dealt: { serial },
  own,
}: Pick<RoomProps, 'room'> & { readonly dealt: Dealt; readonly own: View }): VNode {
  const labels = inLanguage(webSuecaMessages);
  return (
    <div class="row">
      {mayRedeal(own) && (
        <button class="button compact gold" onClick={() => room.send({ type: 'redeal', serial })}>
          {labels.redeal}
        </button>
      )}
      <button class="button compact" onClick={() => room.send({ type: 'keep', serial })}>
        {mayRedeal(own) ? labels.keep : inLanguage(webRoomMessages).ready}
      </button>
    </div>
  );
}

function Deal(props: SuecaProps & { readonly dealt: Dealt; readonly onMenu: () => void }): VNode {
  const { room, view, record, dealt, onMenu } = props;
  const [messages, words, labels] = [
    inLanguage(webRoomMessages),
    inLanguage(tableMessages),
    inLanguage(webSuecaMessages),
  ];
  const { you, seats, phase } = view;
  const { cards, lingers } = useShown(dealt.play.length);
  const [refusedAt, setRefusedAt] = useState<number>();
  const [showsLastTrick, setShowsLastTrick] = useState(false);
  const seating: Seating = {
    seat: you ?? 0,
    names: bySeat((seat) => namesAt(view, [seat])),
    direction: TABLE_STYLES[presetLike(record.match.rules)].direction,
  };
  const own = rewound(seatViewOf(dealt, seating.seat, record.match), cards);
  const { done, current } = tricksOf(own);
  const [lastTrick, lastPlay] = [done.at(-1), playsOf(own).at(-1)];
  const isCurrent = cards >= dealt.play.length && !lingers;
  const turn = isCurrent ? seatOnTurn(view) : undefined;
  const legal = turn === you ? choicesOf(own) : [];
  const isBetween = isCurrent && (isFinished(dealt) || phase === 'over');
  const isDeciding = !isBetween && you !== null && dealt.deciding.includes(you);

  function pick(card: Card): void {
    if (legal.includes(card)) room.send({ type: 'card', serial: dealt.serial, index: cards, card });
    else if (turn === you) setRefusedAt(cards);
  }

  function commentary(): string {
    const led = ledSuit(current);
    if (isDeciding) return mayRedeal(own) ? labels.poorHand : messages.lookAtHand;
    if (dealt.deciding.length > 0) return inLanguage(roomMessages).waitingFor(namesAt(view, dealt.deciding));
    if (lingers && lastTrick) return describeTrick(lastTrick, own, seating);
    if (refusedAt === cards && led) return words.mustFollow(suitName(led, language.value));
    if (turn === undefined || seats[turn]?.presence === 'bot') return '';
    return turn === you ? words.yourTurn : messages.turnOf(seating.names[turn]);
  }

  return (
    <>
      <Heading
        deal={own}
        seating={seating}
        match={isBetween ? record.match : matchBefore(dealt, record.match)}
      />
      {isBetween ? (
        <BetweenDeals {...props} />
      ) : (
        <>
          <Felt
            deal={own}
            seating={seating}
            trick={lingers && lastTrick ? lastTrick : current}
            turn={turn}
            absent={SEATS.filter(
              (seat) => seats[seat]?.presence === 'away' || seats[seat]?.presence === 'gone',
            )}
            collects
          />
          <div class="commentary">
            <div class="row">
              <p role="status">
                {lastPlay && (
                  <span class="unseen">
                    {labels.played(seating.names[lastPlay.seat], nameOf(lastPlay.card))}{' '}
                  </span>
                )}
                {commentary()}
              </p>
              {isCurrent && <Countdown deadline={room.deadline} />}
            </div>
            {isDeciding && <Decision room={room} dealt={dealt} own={own} />}
          </div>
          {you === null ? (
            <p class="centred small">{messages.watchingFrom(seating.names[0])}</p>
          ) : (
            <Hand cards={own.hand} trump={suitOf(own.trump)} legal={legal} onPick={pick} />
          )}
        </>
      )}
      <div class="tools">
        <Tool icon="cards" label={words.lastTrick} onClick={lastTrick && (() => setShowsLastTrick(true))} />
        <Tool icon="people" label={messages.menu} onClick={onMenu} />
      </div>
      {showsLastTrick && <LastTrick deal={own} seating={seating} onClose={() => setShowsLastTrick(false)} />}
    </>
  );
}

export function SuecaRoom(props: SuecaProps): VNode {
  const { room, view, table, record } = props;
  const { dealt, shuffle } = table;
  const [showsMenu, setShowsMenu] = useState(false);
  const onMenu = (): void => setShowsMenu(true);
  const isAwaited = shuffle?.awaited.some((seat) => seat === view.you);
  useEffect(() => {
    const delay = READY_MS[dealt === null ? 'first' : dealt.redeal === null ? 'result' : 'redeal'];
    const timer = isAwaited ? setTimeout(room.contribute, delay) : undefined;
    return () => clearTimeout(timer);
  }, [shuffle?.serial, isAwaited]);

  return (
    <>
      <div class="table baize" style={{ '--beat': `${PACE.beat}ms`, '--linger': `${PACE.linger}ms` }}>
        {dealt ? (
          <Deal key={dealt.serial} {...props} dealt={dealt} onMenu={onMenu} />
        ) : (
          <>
            <BetweenDeals {...props} />
            <div class="tools">
              <Tool icon="people" label={inLanguage(webRoomMessages).menu} onClick={onMenu} />
            </div>
          </>
        )}
      </div>
      {showsMenu && <Menu room={room} view={view} record={record} onClose={() => setShowsMenu(false)} />}
    </>
  );
}
