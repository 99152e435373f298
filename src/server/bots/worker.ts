import { chooseCard } from '../../games/sueca/bots/choose.ts';
import type { Level } from '../../games/sueca/bots/levels.ts';
import type { Card } from '../../games/sueca/rules/cards.ts';
import type { View } from '../../games/sueca/rules/view.ts';
import { newToken } from '../../online/protocol/secrets.ts';

/** The seed is secret, or people could work a bot's hand out from its choices. */
export function think({ view, level }: { readonly view: View; readonly level: Level }): Card {
  return chooseCard(view, level, newToken());
}
