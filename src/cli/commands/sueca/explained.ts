// An explanation for the terminal, and for JSON.
import type { Explanation } from '../../../games/sueca/coach/explanation.ts';
import { formatHands } from '../../../games/sueca/formats/notation.ts';
import { describeExplanation, type Voice } from '../../../messages/sueca/explain/index.ts';
import type { Mood } from '../../../messages/sueca/explain/phrases.ts';

export function fieldsOf(explanation: Explanation, mood: Mood, voice: Voice): object {
  const { theme, facts, example } = explanation;
  return {
    text: describeExplanation(explanation, mood, voice),
    theme,
    facts,
    example: example && { ...example, hands: formatHands(example.hands) },
  };
}
