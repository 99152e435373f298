import type { VNode } from 'preact';
import { isolated } from '../../../core/bidi.ts';
import { ENGINE_VERSION } from '../../../games/sueca/bots/levels.ts';
import { formatChallenge, OTHER_PLAYERS, type Challenge } from '../../../games/sueca/formats/challenge.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import { webSuecaMessages } from '../../../messages/sueca/screens.ts';
import { linkTo } from '../../app/router.ts';
import { Dialog } from '../../components/dialog.tsx';
import { LinkBox } from '../../components/link-box.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { suecaEngine } from '../../workers/start.ts';
import { useAnswer, useWorker } from '../../workers/use-worker.ts';

export function senderOf({ name }: Challenge): string {
  return isolated(name) || inLanguage(webSuecaMessages).challenge.friend;
}

/** Warns where a challenge's bots are not the ones that its sender met. */
export function OtherBots({ engine }: Pick<Challenge, 'engine'>): VNode | null {
  const { otherEngine, otherPlayers } = inLanguage(webSuecaMessages).challenge;
  if (engine === ENGINE_VERSION) return null;
  return (
    <p class="warn small">{engine === OTHER_PLAYERS ? otherPlayers : otherEngine(engine, ENGINE_VERSION)}</p>
  );
}

export function ShareDialog({
  challenge,
  onClose,
}: {
  readonly challenge: Challenge;
  readonly onClose: () => void;
}): VNode {
  const [messages, shell] = [inLanguage(webSuecaMessages).challenge, inLanguage(shellMessages)];
  // An imported deal may have been played by people, or by bots of another seed or engine.
  const sameBots = useAnswer(useWorker(suecaEngine), 'deal', (api) => api.botsRepeat(challenge));
  const engine = sameBots ? challenge.engine : OTHER_PLAYERS;
  const url = new URL(linkTo('desafio', formatChallenge({ ...challenge, engine })), location.href).href;
  return (
    <Dialog title={shell.titles.desafio} onClose={onClose}>
      {sameBots === undefined ? (
        <p class="muted">{shell.loading}</p>
      ) : (
        <>
          <p>{messages.explain(sameBots)}</p>
          <OtherBots engine={engine} />
          <LinkBox url={url} label={messages.link} title={shell.titles.desafio} />
        </>
      )}
    </Dialog>
  );
}
