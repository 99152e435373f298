import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isDealOver } from '../../../games/sueca/rules/deal.ts';
import { presetLike, TABLE_STYLES } from '../../../games/sueca/rules/rules.ts';
import { sceneOf, scoreboardOf } from '../../../games/sueca/rules/scene.ts';
import { bySeat, pairOf } from '../../../games/sueca/rules/seats.ts';
import { mayRedeal } from '../../../games/sueca/rules/view.ts';
import { roomMessages } from '../../../messages/online/rooms.ts';
import { webRoomMessages } from '../../../messages/online/screens.ts';
import { pairNames } from '../../../messages/sueca/names.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { seatsWith } from '../../../online/client/names.ts';
import {
  awaitedShuffle,
  matchBefore,
  recentBotPlay,
  rewound,
  seatViewOf,
  stepIn,
  type Dealt,
} from '../../../online/client/sueca-view.ts';
import { CardTable, Tool } from '../../components/card-table/card-table.tsx';
import { nameOf } from '../../components/card-table/faces.ts';
import { Outcome } from '../../components/card-table/outcome.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { BetweenDeals, type SuecaProps } from './between-deals.tsx';
import { Countdown } from './countdown.tsx';
import { namesAt } from './names.ts';
import { PACE, useShown } from './use-shown.ts';

/** How long a person who presses nothing keeps the others waiting for the next deal. */
const READY_MS = { first: 0, redeal: 3000, result: 25_000 };

function Deal(props: SuecaProps & { readonly dealt: Dealt; readonly tools: VNode }): VNode {
  const { room, view, record, dealt, tools } = props;
  const [messages, labels] = [inLanguage(webRoomMessages), inLanguage(webSuecaMessages)];
  const [{ you, seats }, { serial }, step] = [view, dealt, stepIn(view)];
  const { cards, lingers } = useShown(dealt.play.length);
  const seating = {
    seat: you ?? 0,
    names: bySeat((seat) => namesAt(view, [seat])),
    direction: TABLE_STYLES[presetLike(record.match.rules)].direction,
    absent: seatsWith(view, 'away', 'gone'),
    bots: seatsWith(view, 'bot'),
  };
  const own = rewound(seatViewOf(dealt, seating.seat, record.match), cards);
  const isCurrent = cards >= dealt.play.length && !lingers;
  const turn = isCurrent && step.type === 'card' ? step.seat : undefined;
  const isBetween = isCurrent && (step.type === 'deal' || step.type === 'over');
  const isDeciding = step.type === 'decide' && step.seats.some((seat) => seat === you);

  const { dealer, trump, play } = own;
  const scene = sceneOf(you === null ? { dealer, trump, play } : own, { turn, lingers });
  const score = scoreboardOf(
    isBetween ? record.match : matchBefore(dealt, record.match),
    pairOf(seating.seat),
  );
  const standIn = recentBotPlay(dealt, cards);

  function note(): string {
    if (isDeciding) return mayRedeal(own) ? labels.poorHand : messages.lookAtHand;
    if (step.type === 'decide') return inLanguage(roomMessages).waitingFor(namesAt(view, step.seats));
    const isAnothers = turn !== undefined && turn !== you && seats[turn]?.presence !== 'bot';
    return isAnothers ? messages.turnOf(seating.names[turn]) : '';
  }

  return (
    <CardTable
      scene={scene}
      seating={seating}
      score={{ ...score, names: you === null ? pairNames(seating.names, language.value) : undefined }}
      pace={PACE}
      result={
        isBetween && (
          <BetweenDeals {...props}>
            {isDealOver(dealt) && <Outcome points={scene.points} seating={seating} />}
          </BetweenDeals>
        )
      }
      note={note()}
      tools={tools}
      onPlay={you === null ? undefined : (card) => room.send({ type: 'card', serial, index: cards, card })}
    >
      {isCurrent && !isBetween && <Countdown deadline={room.deadline} />}
      <p class="stand-in small" role="status">
        {standIn && inLanguage(roomMessages).botPlayed(seating.names[standIn.seat], nameOf(standIn.card))}
      </p>
      {isDeciding && (
        <div class="row">
          {mayRedeal(own) && (
            <button class="button compact gold" onClick={() => room.send({ type: 'redeal', serial })}>
              {labels.redeal}
            </button>
          )}
          <button class="button compact" onClick={() => room.send({ type: 'keep', serial })}>
            {mayRedeal(own) ? labels.keep : messages.ready}
          </button>
        </div>
      )}
      {you === null && !isBetween && <p class="centred small">{messages.watchingFrom(seating.names[0])}</p>}
    </CardTable>
  );
}

export function SuecaRoom(props: Omit<SuecaProps, 'record'> & { readonly onMenu: () => void }): VNode | null {
  const { room, view, table, onMenu } = props;
  const [{ dealt }, awaited] = [table, awaitedShuffle(view)];
  const record = room.records.find(({ number }) => number === view.match);
  useEffect(() => {
    const delay = READY_MS[dealt === null ? 'first' : dealt.redeal === null ? 'result' : 'redeal'];
    const timer = awaited && setTimeout(room.contribute, delay);
    return () => clearTimeout(timer);
  }, [awaited]);

  if (record === undefined) return null;
  const tools = <Tool icon="people" label={inLanguage(webRoomMessages).menu} onClick={onMenu} />;
  if (dealt) return <Deal key={dealt.serial} {...props} record={record} dealt={dealt} tools={tools} />;
  return (
    <div class="table baize">
      <BetweenDeals {...props} record={record} />
      <div class="tools">{tools}</div>
    </div>
  );
}
