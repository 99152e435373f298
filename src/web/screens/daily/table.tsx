import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dealAfter, resultOf, tricksOf } from '../../../games/sueca/rules/deal.ts';
import { hasCards, playInMatch } from '../../../games/sueca/rules/match.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { dailyMessages } from '../../../messages/course/daily.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import type { Attempt } from '../../../training/daily/attempts.ts';
import { MASTER, playedBy } from '../../../training/daily/table.ts';
import { linkTo } from '../../app/router.ts';
import { CardTable } from '../../components/card-table/card-table.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { takeFocus } from '../../components/focus.ts';
import { matches, seatingOf, type SavedMatch } from '../../storage/matches.ts';
import { keepAttempt, profileWith } from '../../storage/progress.ts';
import { inLanguage } from '../../storage/settings.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';
import { AskWhy } from '../review/ask.tsx';
import { TrickList } from '../review/seat-view.tsx';
import { useMatch, type Table } from '../sueca/use-match.ts';
import { Comparison, ShareButton } from './result.tsx';

interface Props {
  readonly id: string;
  readonly table: Table;
  readonly daily: NonNullable<SavedMatch['daily']>;
}

interface EndProps extends Props {
  readonly points: number;
  readonly master: number | undefined;
  /** Those of the profile that played, unless this was practice. */
  readonly attempts: readonly Attempt[] | undefined;
}

function End({ id, table: { saved, deal }, daily, points, master, attempts }: EndProps): VNode {
  const messages = inLanguage(dailyMessages);
  const [showsPlay, setShowsPlay] = useState(false);
  const [, ...bots] = seatingOf(saved).names;
  return (
    <div class="deal-end panel stack centred">
      <Comparison points={points} master={master} />
      {!attempts && <p class="muted small">{messages.practice}</p>}
      {attempts && master !== undefined && (
        <ShareButton day={daily.day} lead={points - master} attempts={attempts} />
      )}
      <div class="row even">
        <a ref={takeFocus} class="button" href={linkTo('rever', id, 1)}>
          {inLanguage(webSuecaMessages).review}
        </a>
        <AskWhy saved={saved} deal={deal} number={1} />
      </div>
      {daily.master && (
        <button class="button" onClick={() => setShowsPlay(true)}>
          {messages.mastersPlay}
        </button>
      )}
      <a class="button" href={linkTo('dia')}>
        {inLanguage(shellMessages).titles.dia}
      </a>
      {showsPlay && daily.master && (
        <Dialog title={messages.mastersPlay} onClose={() => setShowsPlay(false)}>
          <TrickList
            tricks={tricksOf({ ...deal, play: daily.master }).done}
            names={[messages.master, ...bots]}
          />
        </Dialog>
      )}
    </div>
  );
}

function Playing(props: Props): VNode {
  const { id, table, daily } = props;
  const { stored, saved, deal } = table;
  const flow = useMatch(table, useWorker(suecaEngine));
  const owner = profileWith(saved.profile);
  const attempt = owner?.days.find(({ match }) => match === id);
  const points = resultOf(deal)?.points;
  const master = daily.master && resultOf({ ...deal, play: daily.master })?.points;

  const wantsMaster = points !== undefined && master === undefined;
  const mastered = useAnswer(useWorker(suecaEngine), wantsMaster ? id : undefined, (api) =>
    playedBy(MASTER, dealAfter(deal, 0), saved.botSeed, (...request) => api.chooseCard(...request)),
  );
  useEffect(() => {
    if (mastered) stored.value &&= { ...stored.value, daily: { ...daily, master: mastered.play } };
  }, [mastered]);
  useEffect(() => {
    if (owner && attempt && (attempt.points !== points || attempt.master !== master))
      keepAttempt({ ...attempt, points, master }, owner);
  }, [points, master]);

  function note(): string {
    if (flow.hasFailed) return inLanguage(webSuecaMessages).engineFailed;
    return !attempt && flow.scene.tricks.length === 0 ? inLanguage(dailyMessages).practice : '';
  }

  const isOver = points !== undefined && !flow.scene.lingering;
  return (
    <CardTable
      scene={flow.scene}
      seating={seatingOf(saved)}
      pace={flow.pace}
      result={isOver && <End {...props} points={points} master={master} attempts={attempt && owner?.days} />}
      note={note()}
      onPlay={(card) => flow.advance(playInMatch(saved.match, card))}
    />
  );
}

/** A deal of the day has no hint and no undo, so that results compare. */
export function DailyTable({ id }: { readonly id: string }): VNode | null {
  const stored = matches.get(id);
  const saved = stored.value;
  const deal = saved?.match.deals[0];
  if (stored.isLoading) return null;
  if (saved?.daily === undefined || deal === undefined || !hasCards(deal))
    return (
      <div class="page stack">
        <p>{inLanguage(webSuecaMessages).history.missing}</p>
        <a class="button primary" href={linkTo('dia')}>
          {inLanguage(shellMessages).titles.dia}
        </a>
      </div>
    );
  return <Playing id={id} table={{ stored, saved, deal, challenge: undefined }} daily={saved.daily} />;
}
