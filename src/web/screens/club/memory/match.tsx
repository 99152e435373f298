// One of a club's matches, deal by deal, and its review from any seat. Nothing of it is kept on the device.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../../../core/lists.ts';
import { fail, ok, type Result } from '../../../../core/result.ts';
import { parseRecord } from '../../../../games/sueca/formats/record.ts';
import { TOTAL_POINTS } from '../../../../games/sueca/rules/cards.ts';
import { hasCards, outcomeOf, type Match } from '../../../../games/sueca/rules/match.ts';
import { presetLike, TABLE_STYLES } from '../../../../games/sueca/rules/rules.ts';
import { bySeat, SEATS, type Seat } from '../../../../games/sueca/rules/seats.ts';
import { memoryMessages } from '../../../../messages/club/page/memory.ts';
import { shellMessages } from '../../../../messages/common/shell.ts';
import { tableMessages } from '../../../../messages/sueca/table.ts';
import type { ClubMatch } from '../../../../online/club/answers.ts';
import type { ClubProblem } from '../../../../online/club/client.ts';
import { linkTo } from '../../../app/router.ts';
import { Problem } from '../../../components/fields.tsx';
import { Select } from '../../../components/select.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { downloadRecord } from '../../sueca/record-files.ts';
import { Awaited, offerToUndo, useDeeds, useQuery } from '../asking.tsx';
import { nameOf, namesIn } from '../people.tsx';
import type { Club, ClubProps } from '../session.ts';
import { MatchSummary } from './matches.tsx';

interface Opened {
  readonly match: ClubMatch;
  /** With a name in every seat. */
  readonly record: Match;
}

interface Props extends ClubProps {
  readonly number: number;
}

function useMatch(club: Club, number: number): Result<Opened, ClubProblem> | undefined {
  const answer = useQuery(club, { type: 'match', number });
  // By its text, since the club is asked again whenever anything in it changes.
  return useMemo(() => {
    if (!answer?.ok) return answer;
    const [{ match }, record] = [answer.value, parseRecord(answer.value.record)];
    if (!record.ok) return fail('garbled');
    const names = namesIn(match);
    const players = bySeat((seat) => ({ ...record.value.players?.[seat], name: names[seat] }));
    return ok({ match, record: { ...record.value, players } });
  }, [JSON.stringify(answer)]);
}

function Deals({ club, match, record }: ClubProps & Opened): VNode {
  const [messages, words, names] = [
    inLanguage(memoryMessages).matches,
    inLanguage(tableMessages),
    namesIn(match),
  ];
  const [seat, setSeat] = useState<Seat>(() => {
    const ids = match.seats.map((sitter) => (typeof sitter === 'string' ? undefined : sitter.id));
    return SEATS.find((one) => ids[one] === club.you.id) ?? SEATS.find((one) => ids[one]) ?? 0;
  });
  return (
    <section class="stack close">
      <h3>{messages.deals}</h3>
      {record.deals.some(hasCards) && (
        <Select
          label={messages.seat}
          value={seat}
          options={SEATS}
          name={(one) => names[one]}
          onChange={setSeat}
        />
      )}
      <ol class="panel ledger club-list">
        {record.deals.map((deal, index) => {
          const result = outcomeOf(deal);
          const points = result && `${result.points}–${TOTAL_POINTS - result.points}`;
          return (
            <li key={index} class="row">
              <span class="grow">{words.deal(index + 1)}</span>
              <b>{result?.revoke === undefined ? (points ?? messages.redealt) : messages.revoke}</b>
              {result && hasCards(deal) && (
                <a
                  class="button compact"
                  aria-label={messages.reviewDeal(index + 1)}
                  href={linkTo('clube', club.code, 'partidas', match.number, index + 1, seat + 1)}
                >
                  {messages.review}
                </a>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** Only for a match with real cards, and those who may. */
function TakeBack({ club, number }: Props): VNode | null {
  const messages = inLanguage(memoryMessages).matches;
  const page = useQuery(club, { type: 'matches', before: number + 1 });
  const { act, refusal } = useDeeds(club);
  const [match] = page?.ok ? page.value.matches : [];
  if (!match?.mayVoid) return null;
  async function set(isVoid: boolean): Promise<void> {
    if ((await act({ type: 'void', number, isVoid })) && isVoid)
      offerToUndo(club, messages.takenBack, { type: 'void', number, isVoid: false });
  }
  return (
    <>
      <button class="button" onClick={() => void set(!match.isVoid)}>
        {match.isVoid ? messages.restore : messages.takeBack}
      </button>
      <Problem text={refusal} />
    </>
  );
}

export function OneMatch({ club, number }: Props): VNode {
  const messages = inLanguage(memoryMessages).matches;
  const opened = useMatch(club, number);
  if (!opened?.ok) return <Awaited answer={opened} />;
  const { match, record } = opened.value;
  return (
    <div class="stack club-column">
      <h3>{messages.title(number)}</h3>
      <div class="baize club-table row">
        <MatchSummary match={match} />
      </div>
      {match.addedBy && <p class="muted small">{messages.addedBy(nameOf(match.addedBy))}</p>}
      {record.deals.length > 0 && <Deals club={club} match={match} record={record} />}
      {match.addedBy && <TakeBack club={club} number={number} />}
      <button class="button" onClick={() => downloadRecord(record)}>
        {messages.download}
      </button>
    </div>
  );
}

/** `deal` and `seat` count from 1. The review is a chunk of its own, which most visits never need. */
export function MatchReview({ club, number, deal, seat }: Props & Record<'deal' | 'seat', number>): VNode {
  const opened = useMatch(club, number);
  const [loaded, setLoaded] = useState<typeof import('../../review/review.tsx') | 'failed'>();
  useEffect(() => void import('../../review/review.tsx').then(setLoaded, () => setLoaded('failed')), []);
  if (loaded === 'failed') return <p class="page">{inLanguage(shellMessages).failed}</p>;
  if (!opened?.ok || loaded === undefined)
    return (
      <div class="page">
        <Awaited answer={opened} />
      </div>
    );
  const { match, record } = opened.value;
  const { direction } = TABLE_STYLES[presetLike(record.rules)];
  const viewer = at(SEATS, (seat - 1) % SEATS.length);
  return (
    <loaded.DealReview
      saved={{ match: { ...record, viewer }, started: match.at, botSeed: club.code, direction }}
      number={deal}
      onward={{
        href: linkTo('clube', club.code, 'partidas', number),
        label: inLanguage(memoryMessages).matches.back,
      }}
    />
  );
}
