// Keeps this page joined to a room for as long as its screen is open.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../games/sueca/rules/seats.ts';
import type { Action, Reaction } from '../../../online/protocol/actions.ts';
import type { Refusal } from '../../../online/protocol/room.ts';
import { Auditor } from '../../../online/client/auditor.ts';
import { NOT_JOINED, RoomClient, type Snapshot } from '../../../online/client/client.ts';
import { formatLink } from '../../../online/protocol/links.ts';
import type { RoomView } from '../../../online/protocol/updates.ts';
import { changeVisit, isKept, keepRoomMatch, openVisit, ownBase } from './visits.ts';

const REMARK_MS = 5000;

export interface Room extends Snapshot {
  readonly code: string;
  readonly link: string;
  readonly personalLink: string;
  /** These two pass after a few seconds. */
  readonly refusal: Refusal | undefined;
  readonly reactions: readonly { readonly seat: Seat; readonly reaction: Reaction }[];
  readonly send: (action: Action) => void;
  readonly contribute: () => void;
}

export interface RoomProps {
  readonly room: Room;
  readonly view: RoomView;
}

function usePassing<Item>(): [readonly Item[], (item: Item) => void] {
  const [entries, setEntries] = useState<readonly { item: Item }[]>([]);
  function add(item: Item): void {
    const entry = { item };
    setEntries((earlier) => [...earlier, entry]);
    setTimeout(() => setEntries((later) => later.filter((other) => other !== entry)), REMARK_MS);
  }
  return [entries.map(({ item }) => item), add];
}

/** `linkBase` is the app's address as friends should get it. */
export function useRoom(code: string, linkBase: string): Room {
  const [{ token, receipts }] = useState(() => openVisit(code));
  const [snapshot, setSnapshot] = useState(NOT_JOINED);
  const [refusals, onRefusal] = usePassing<Refusal>();
  const [reactions, onReaction] = usePassing<Room['reactions'][number]>();
  const client = useRef<RoomClient>(undefined);

  useEffect(() => {
    const auditor = new Auditor(receipts, (kept) => changeVisit(code, { receipts: kept }));
    const options = { link: { base: ownBase(), code }, token, auditor, patience: Infinity };
    client.current = new RoomClient({ ...options, onChange: setSnapshot, onRefusal, onReaction });
    return () => client.current?.close();
  }, []);

  const { records, view } = snapshot;
  useEffect(() => {
    for (const { number, match } of records) {
      const seat = view?.match === number && view.phase !== 'lobby' ? view.you : null;
      if (match.deals.length > 0 && (seat !== null || isKept(code, number)))
        keepRoomMatch(code, number, match, seat);
    }
  }, [records]);

  return {
    ...snapshot,
    code,
    link: formatLink({ base: linkBase, code }),
    personalLink: formatLink({ base: linkBase, code, token }),
    refusal: refusals.at(-1),
    reactions,
    send: (action) => client.current?.send(action),
    contribute: () => client.current?.contribute(),
  };
}
