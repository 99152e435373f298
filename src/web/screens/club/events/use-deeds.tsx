// Acting on an event, with the questions that may come before and the refusal that may come after.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeClubProblem } from '../../../../messages/club/club.ts';
import { rulingMessages } from '../../../../messages/club/rulings.ts';
import { deskMessages } from '../../../../messages/events/organising/desk.ts';
import type { ClubClient } from '../../../../online/club/client.ts';
import type { EventDeed } from '../../../../online/club/events.ts';
import { Dialog } from '../../../components/dialog.tsx';
import { inLanguage, language } from '../../../storage/settings.ts';
import type { Choice, EventProps } from './shown.ts';

interface Question {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly Choice[];
}

export function useDeeds(
  client: ClubClient,
  id: number,
): Pick<EventProps, 'act' | 'confirm'> & { dialog: VNode | undefined } {
  const [question, setQuestion] = useState<Question>();

  async function act(deed: EventDeed): Promise<boolean> {
    const outcome = await client.ask({ type: 'in-event', id, deed });
    if (outcome.ok) return true;
    const [{ stale }, { staleTitle, refused }] = [inLanguage(rulingMessages), inLanguage(deskMessages)];
    const again = (label: string, redraws: boolean): Choice => [label, Object.assign({}, deed, { redraws })];
    setQuestion(
      outcome.problem === 'draw-stale'
        ? {
            title: staleTitle,
            text: stale.says,
            choices: [again(stale.redraw, true), again(stale.keep, false)],
          }
        : { title: refused, text: describeClubProblem(outcome.problem, language.value), choices: [] },
    );
    return false;
  }

  function choose(deed: EventDeed): void {
    setQuestion(undefined);
    void act(deed);
  }

  return {
    act,
    confirm: (title, text, deed) =>
      setQuestion({ title, text, choices: 'kind' in deed ? [[title, deed]] : deed }),
    dialog: question && (
      <Dialog key={question.title} title={question.title} onClose={() => setQuestion(undefined)}>
        <p>{question.text}</p>
        {question.choices.map(([label, deed], place) => (
          <button key={label} class={place === 0 ? 'button primary' : 'button'} onClick={() => choose(deed)}>
            {label}
          </button>
        ))}
      </Dialog>
    ),
  };
}
