import type { VNode } from 'preact';
import { ENGINE_VERSION } from '../../../games/sueca/bots/levels.ts';
import { suitOf } from '../../../games/sueca/rules/cards.ts';
import { formatChallenge, parseChallenge, type Challenge } from '../../../games/sueca/formats/challenge.ts';
import { dealAfter } from '../../../games/sueca/rules/deal.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { replaceWith } from '../../app/router.ts';
import type { ScreenProps } from '../../app/screens.ts';
import { Hand } from '../../components/card-table/hand.tsx';
import { keepMatch, matchForOne, matches } from '../../storage/matches.ts';
import { inLanguage } from '../../storage/settings.ts';
import { OtherBots, senderOf } from './share.tsx';

/** A link opened twice leads to the same game. */
async function accept(challenge: Challenge): Promise<void> {
  const link = formatChallenge(challenge);
  const [begun] = await matches.search(link);
  const match = { ...matchForOne(challenge), deals: [dealAfter(challenge.deal, 0)] };
  replaceWith('sueca', begun ?? keepMatch(match, { botSeed: challenge.botSeed, challenge: link }));
}

export function Screen({ params: [link = ''] }: ScreenProps): VNode {
  const { challenge: messages, setup } = inLanguage(webSuecaMessages);
  const challenge = parseChallenge(link);
  if (!challenge.ok)
    return (
      <p class="page bad" role="alert">
        {messages.problems[challenge.problem]}
      </p>
    );
  const { engine, level, deal } = challenge.value;
  return (
    <div class="page stack">
      <div class="baize panel" inert>
        <Hand cards={deal.hands[0]} trump={suitOf(deal.trump)} legal={[]} onPick={() => {}} />
      </div>
      <h2>{messages.invite(senderOf(challenge.value), engine === ENGINE_VERSION)}</h2>
      <p class="muted">
        {setup.level}: {setup.levels[level]}
      </p>
      <OtherBots engine={engine} />
      <button class="button primary" onClick={() => void accept(challenge.value)}>
        {messages.accept}
      </button>
    </div>
  );
}
