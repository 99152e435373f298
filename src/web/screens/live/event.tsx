// An event as anybody with its link sees it.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeRegulation } from '../../../messages/events/regulation.ts';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { formatEventLink } from '../../../online/live/links.ts';
import { linkTo, useBackStep } from '../../app/router.ts';
import { Choice } from '../../components/fields.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { Bracket, Champions } from '../tournament/board/fixtures.tsx';
import { FinalRanking, Standings, type Row } from '../tournament/board/standings.tsx';
import { titleOf } from '../tournament/board/words.ts';
import { OwnPair } from './own-pair.tsx';
import { PickPair } from './pick-pair.tsx';
import { moveIn, placeIn, VIEWS } from './place.ts';
import type { EventProps } from './props.ts';
import { Why } from './record.tsx';
import { Share, usePublicBase } from './share.tsx';
import { Tables } from './tables.tsx';
import { Trouble } from './trouble.tsx';
import { changeVisit, visitTo } from './visits.ts';

function Rules({ line, feed }: EventProps): VNode {
  const messages = inLanguage(phoneMessages);
  const url = formatEventLink({ base: usePublicBase(), code: line.code });
  return (
    <>
      {describeRegulation({ ...feed.board, prizes: feed.prizes }, language.value).map(({ title, lines }) => (
        <section key={title} class="live-rules">
          <h3>{title}</h3>
          {lines.map((text, index) => (
            <p key={index}>{text}</p>
          ))}
        </section>
      ))}
      <section class="panel stack">
        <h3>{messages.share}</h3>
        <Share url={url} label={messages.publicLink} title={titleOf(feed.board)} />
      </section>
    </>
  );
}

function Own({ own, ...props }: EventProps & { readonly own: number | undefined }): VNode {
  const { line, feed } = props;
  const [isChanging, setChanging] = useState(false);
  useBackStep(isChanging, () => setChanging(false));
  function pick(pair: number): void {
    moveIn(line.code, { typing: undefined });
    changeVisit(line.code, { pair });
    setChanging(false);
    scrollTo(0, 0);
  }
  return own === undefined || isChanging ? (
    <PickPair names={feed.board.names} onPick={pick} />
  ) : (
    <OwnPair {...props} pair={own} onChange={() => setChanging(true)} />
  );
}

export function Event(props: EventProps): VNode {
  const { line, feed } = props;
  const messages = inLanguage(phoneMessages);
  const [{ board }, { code }] = [feed, line];
  const [{ view }, visit, title] = [placeIn(code), visitTo(code), titleOf(board)];
  const own = visit.pair !== undefined && visit.pair < board.names.length ? visit.pair : undefined;
  const ranking = { board, own, explain: (row: Row) => <Why {...props} row={row} /> };
  useEffect(() => {
    if (visitTo(code).title !== title) changeVisit(code, { title });
  }, [code, title]);

  return (
    <div class={`page stack live ${view === 'round' || view === 'standings' ? 'wide' : ''}`}>
      <div class="stack live-head">
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <Trouble line={line} />
        <Champions board={board} />
        <Choice
          label={title}
          value={view}
          options={VIEWS}
          name={(option) => messages.views[option]}
          onChange={(chosen) => moveIn(code, { view: chosen })}
        />
      </div>
      {view === 'own' && <Own {...props} own={own} />}
      {view === 'round' && <Tables {...props} own={own} />}
      {view === 'standings' && (
        <>
          <FinalRanking {...ranking} />
          <Bracket board={board} own={own} />
          <Standings {...ranking} />
        </>
      )}
      {view === 'rules' && <Rules {...props} />}
      {view !== 'own' && (
        <a class="button compact live-aside" href={linkTo('evento', code, 'painel')}>
          {messages.projector}
        </a>
      )}
    </div>
  );
}
