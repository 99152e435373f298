import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { secureRandom } from '../../../core/random.ts';
import { ENGINE_VERSION } from '../../../games/sueca/bots/levels.ts';
import { humanSeatOf, levelsOf } from '../../../games/sueca/bots/seating.ts';
import type { Challenge } from '../../../games/sueca/formats/challenge.ts';
import { resultOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import { dealNext, scoreOf } from '../../../games/sueca/rules/match.ts';
import { pairOf } from '../../../games/sueca/rules/seats.ts';
import { describeLastDeal } from '../../../messages/sueca/score.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo, replaceWith } from '../../app/router.ts';
import { takeFocus } from '../../components/focus.ts';
import { namesOf, setup, startMatch } from '../../storage/matches.ts';
import { inLanguage, language, settings } from '../../storage/settings.ts';
import { ShareDialog } from './share.tsx';
import type { Flow, Table } from './use-match.ts';

function Comparison({
  deal,
  name,
  challenge,
}: {
  readonly deal: Deal;
  readonly name: string;
  readonly challenge: Challenge;
}): VNode {
  const messages = inLanguage(webSuecaMessages).challenge;
  const [ours, theirs] = [resultOf(deal)?.points ?? 0, resultOf(challenge.deal)?.points ?? 0];
  return (
    <>
      <h2>{messages.verdict(ours - theirs)}</h2>
      <div class="row even">
        <p>
          <span class="figure">{ours}</span>
          <br />
          {name}
        </p>
        <p>
          <span class="figure">{theirs}</span>
          <br />
          {challenge.name || messages.friend}
        </p>
      </div>
      {challenge.engine !== ENGINE_VERSION && (
        <p class="warn small">{messages.otherEngine(challenge.engine, ENGINE_VERSION)}</p>
      )}
    </>
  );
}

/** The result, and what to do next. */
export function DealEnd({
  id,
  table,
  flow,
}: {
  readonly id: string;
  readonly table: Table;
  readonly flow: Flow;
}): VNode {
  const { saved, deal, challenge } = table;
  const { match, botSeed } = saved;
  const messages = inLanguage(webSuecaMessages);
  const [isSharing, setSharing] = useState(false);
  const seat = humanSeatOf(match);
  const { winner } = scoreOf(match);
  const goesOn = winner === null && challenge === undefined;
  const outcome = describeLastDeal(match, pairOf(seat), language.value);
  const [, level] = levelsOf(match, setup.value.level);
  const shared = {
    name: settings.value.name.trim(),
    engine: ENGINE_VERSION,
    level,
    botSeed,
    rules: match.rules,
    score: flow.viewFor(seat).score,
    deal,
  };
  return (
    <div class="deal-end panel stack centred">
      {challenge ? (
        <Comparison deal={deal} name={namesOf(match)[seat]} challenge={challenge} />
      ) : (
        <h2>{winner === null ? outcome : inLanguage(tableMessages).matchWon(winner === pairOf(seat))}</h2>
      )}
      {winner !== null && !challenge && <p>{outcome}</p>}
      {settings.value.guide && <p class="muted small">{messages.guide.scoring}</p>}
      <button
        ref={takeFocus}
        class="button primary"
        onClick={() =>
          goesOn ? flow.advance(dealNext(match, secureRandom())) : replaceWith('sueca', startMatch())
        }
      >
        {goesOn ? messages.nextDeal : messages.playAgain}
      </button>
      <a class="button" href={linkTo('rever', id, match.deals.length)}>
        {messages.review}
      </a>
      {seat === 0 && (
        <button class="button" onClick={() => setSharing(true)}>
          {messages.share}
        </button>
      )}
      {isSharing && <ShareDialog challenge={shared} onClose={() => setSharing(false)} />}
    </div>
  );
}
