import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { phoneMessages } from '../../../messages/online/live/phone.ts';
import { parseCode } from '../../../online/live/codes.ts';
import { unlockedSchema } from '../../../online/live/protocol.ts';
import { Form, TextField } from '../../components/fields.tsx';
import { inLanguage } from '../../storage/settings.ts';
import { namesOf } from '../tournament/board/words.ts';
import { describeProblem } from './line.ts';
import type { PairProps } from './props.ts';
import { keepPass } from './visits.ts';

/** Exchanges the code on a pair's sheet for its pass. */
export function Unlock({
  line,
  feed,
  pair,
  onUnlocked,
}: PairProps & { readonly onUnlocked?: (pass: string) => void }): VNode {
  const messages = inLanguage(phoneMessages).unlock;
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState('');
  const [isAsking, setAsking] = useState(false);

  async function unlock(): Promise<void> {
    const code = parseCode(typed);
    if (code === undefined) return setProblem(messages.shape);
    if (!line.reception.value.isConnected) return setProblem(describeProblem('unreachable'));
    setAsking(true);
    const answer = await line.client.ask({ type: 'unlock', pair, code }, unlockedSchema);
    setAsking(false);
    if (!answer.ok) return setProblem(describeProblem(answer.problem));
    keepPass(line.code, pair, answer.value.pass);
    onUnlocked?.(answer.value.pass);
  }

  function type(text: string): void {
    setTyped(text);
    setProblem('');
  }

  return (
    <Form class="stack live-unlock" onSubmit={() => void (isAsking || unlock())}>
      <p>{messages.how(namesOf(feed.board, [pair]))}</p>
      <TextField label={messages.label} value={typed} problem={problem} maxLength={20} onChange={type} />
      <button class="button primary" aria-disabled={isAsking}>
        {messages.go}
      </button>
    </Form>
  );
}
