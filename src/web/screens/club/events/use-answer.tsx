import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../../../core/result.ts';
import { describeClubProblem } from '../../../../messages/club/club.ts';
import { shellMessages } from '../../../../messages/common/shell.ts';
import type { Query } from '../../../../online/club/actions.ts';
import type { ClubClient, ClubProblem, ClubSnapshot, Outcome } from '../../../../online/club/client.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

/** The latest answer to a query. It is asked again whenever the club changes, but never twice at once. */
export function useAnswer<Asked extends Query>(
  client: ClubClient,
  { board }: ClubSnapshot,
  query: Asked,
): Outcome<Asked['type']> | undefined {
  const [known, setKnown] = useState<{ answer: Outcome<Asked['type']> }>();
  const line = useRef({ isBusy: false, asked: '' });
  const wanted = JSON.stringify([query, board?.revision, board?.playing.map(({ games }) => games)]);
  useEffect(() => {
    if (line.current.isBusy || line.current.asked === wanted) return;
    line.current = { isBusy: true, asked: wanted };
    void client.ask(query).then((answer) => {
      line.current.isBusy = false;
      setKnown({ answer });
    });
  }, [wanted, known]);
  return known?.answer;
}

export function Awaited({ answer }: { readonly answer: Result<never, ClubProblem> | undefined }): VNode {
  if (answer === undefined || answer.ok)
    return <p class="muted loading">{inLanguage(shellMessages).loading}</p>;
  return <p role="alert">{describeClubProblem(answer.problem, language.value)}</p>;
}
