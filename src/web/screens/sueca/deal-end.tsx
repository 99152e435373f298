import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { secureRandom } from '../../../core/random.ts';
import { ENGINE_VERSION } from '../../../games/sueca/bots/levels.ts';
import { humanSeatOf, isWatched, levelsOf } from '../../../games/sueca/bots/seating.ts';
import type { Challenge } from '../../../games/sueca/formats/challenge.ts';
import { resultOf, type Deal } from '../../../games/sueca/rules/deal.ts';
import { dealNext, scoreOf, wasEndedEarly } from '../../../games/sueca/rules/match.ts';
import { pairOf } from '../../../games/sueca/rules/seats.ts';
import { pairNames } from '../../../messages/sueca/names.ts';
import { describeLastDeal } from '../../../messages/sueca/score.ts';
import { coachMessages } from '../../../messages/sueca/coach.ts';
import { guideMessages } from '../../../messages/sueca/guide.ts';
import { tableMessages } from '../../../messages/sueca/table.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo, replaceWith } from '../../app/router.ts';
import { Outcome } from '../../components/card-table/outcome.tsx';
import { takeFocus } from '../../components/focus.ts';
import { seatingOf, setup, startMatch } from '../../storage/matches.ts';
import { inLanguage, language, settings } from '../../storage/settings.ts';
import { AskWhy } from '../review/ask.tsx';
import { useBackgroundReview } from '../training/skill/use-background-review.ts';
import { OtherBots, senderOf, ShareDialog } from './share.tsx';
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
          {senderOf(challenge)}
        </p>
      </div>
      <OtherBots engine={challenge.engine} />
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
  useBackgroundReview();
  const seat = humanSeatOf(match);
  const { winner } = scoreOf(match);
  const [words, seating] = [inLanguage(tableMessages), seatingOf(saved)];
  const goesOn = flow.step.type === 'deal' && challenge === undefined;
  const pairs = isWatched(match) ? pairNames(seating.names, language.value) : undefined;
  const outcome = describeLastDeal(match, pairOf(seat), language.value, pairs);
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

  function headline(): string {
    if (winner === null) return wasEndedEarly(match) ? words.endedEarly : outcome;
    return pairs ? words.matchWonBy(pairs[winner]) : words.matchWon(winner === pairOf(seat));
  }

  return (
    <div class="deal-end panel stack centred">
      {challenge ? (
        <Comparison deal={deal} name={seating.names[seat]} challenge={challenge} />
      ) : (
        <>
          <Outcome points={flow.scene.points} seating={seating} />
          <h2>{headline()}</h2>
        </>
      )}
      {winner !== null && !challenge && <p>{outcome}</p>}
      {settings.value.guide && <p class="muted small">{inLanguage(guideMessages).scoring}</p>}
      <button
        ref={takeFocus}
        class="button primary"
        onClick={() =>
          goesOn ? flow.advance(dealNext(match, secureRandom())) : replaceWith('sueca', startMatch())
        }
      >
        {goesOn ? messages.nextDeal : messages.playAgain}
      </button>
      {outcome !== '' && (
        <div class="row even">
          <a class="button" href={linkTo('rever', id, match.deals.length)}>
            {messages.review}
          </a>
          <AskWhy saved={saved} deal={deal} number={match.deals.length} />
        </div>
      )}
      {outcome !== '' && seat === 0 && (
        <button class="button" onClick={() => setSharing(true)}>
          {messages.share}
        </button>
      )}
      {settings.value.guide && (
        <a class="button" href={linkTo('curso')}>
          {inLanguage(coachMessages).course}
        </a>
      )}
      {isSharing && <ShareDialog challenge={shared} onClose={() => setSharing(false)} />}
    </div>
  );
}
