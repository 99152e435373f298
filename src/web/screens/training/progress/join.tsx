import { render, type VNode } from 'preact';
import { fail, type Result } from '../../../../core/result.ts';
import type { Progress } from '../../../../training/progress/backup.ts';
import { doubtfulPair, mergeProgress } from '../../../../training/progress/merge.ts';
import type { Profile } from '../../../../training/progress/profile.ts';
import { combine } from '../../../../training/progress/sittings.ts';
import { progressMessages } from '../../../../messages/training/progress.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { progress } from '../../../storage/progress.ts';
import { inLanguage, language } from '../../../storage/settings.ts';

interface Props {
  readonly pair: readonly [Profile, Profile];
  /** Undefined if the question is closed unanswered. */
  readonly onAnswer: (isOnePerson: boolean | undefined) => void;
}

function Question({ pair: [ours, theirs], onAnswer }: Props): VNode {
  const { doubt } = inLanguage(progressMessages);
  function describe({ sittings }: Profile): string {
    const last = sittings.at(-1);
    return doubt.history(
      combine(sittings).answers,
      last && new Date(last.time).toLocaleDateString(language.value),
    );
  }
  return (
    <Dialog title={doubt.title} onClose={() => onAnswer(undefined)}>
      <p>{doubt.question}</p>
      <ul>
        <li>
          <b>{doubt.here}</b> {describe(ours)}
        </li>
        <li>
          <b>{doubt.there}</b> {describe(theirs)}
        </li>
      </ul>
      <button class="button primary" onClick={() => onAnswer(false)}>
        {doubt.apart}
      </button>
      <button class="button" onClick={() => onAnswer(true)}>
        {doubt.join}
      </button>
    </Dialog>
  );
}

async function ask(pair: Props['pair']): Promise<boolean | undefined> {
  const holder = document.body.appendChild(document.createElement('div'));
  const answer = await new Promise<boolean | undefined>((resolve) =>
    render(<Question pair={pair} onAnswer={resolve} />, holder),
  );
  render(null, holder);
  holder.remove();
  return answer;
}

/** This device's progress with a backup's, or why not. It asks what only a person can tell, and saves nothing. */
export async function joinProgress(theirs: Progress): Promise<Result<Progress, string>> {
  const { problems } = inLanguage(progressMessages);
  const pair = doubtfulPair(progress.value, theirs);
  const isOnePerson = pair !== undefined && (await ask(pair));
  if (isOnePerson === undefined) return fail(problems.unanswered);
  const merged = mergeProgress(progress.value, theirs, isOnePerson);
  return merged.ok ? merged : fail(problems[merged.problem]);
}
