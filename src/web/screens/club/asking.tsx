// Asking a club: for an answer that stays up to date, or to have something done.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.ts';
import { describeClubProblem } from '../../../messages/club/club.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { shellMessages } from '../../../messages/common/shell.ts';
import type { ClubRequest, Query } from '../../../online/club/actions.ts';
import type { Answer } from '../../../online/club/answers.ts';
import type { ClubProblem, Outcome } from '../../../online/club/client.ts';
import type { Board } from '../../../online/club/updates.ts';
import { route } from '../../app/router.ts';
import { Dialog } from '../../components/dialog.tsx';
import { Form, Problem } from '../../components/fields.tsx';
import { offerUndo } from '../../components/undo.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { attendedClub, type AttendedClub } from './session.ts';

type Line = Pick<AttendedClub, 'client' | 'snapshot'>;

/** The latest answer to a query. It is asked again whenever the club changes, but never twice at once. */
export function useQuery<Asked extends Query>(
  { client, snapshot }: Line,
  query: Asked,
): Outcome<Asked['type']> | undefined {
  const [known, setKnown] = useState<{ answer: Outcome<Asked['type']> }>();
  const line = useRef({ isBusy: false, asked: '' });
  const wanted = JSON.stringify([query, snapshot.board?.revision]);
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

/** In place of an answer that has not come, or is a refusal. */
export function Awaited({ answer }: { readonly answer: Result<unknown, ClubProblem> | undefined }): VNode {
  if (answer === undefined || answer.ok)
    return <p class="muted loading">{inLanguage(shellMessages).loading}</p>;
  return <p role="alert">{describeClubProblem(answer.problem, language.value)}</p>;
}

export interface Deeds {
  /** Gives the answer, or nothing if it was refused or another is still on its way. */
  readonly act: <Request extends ClubRequest>(
    request: Request,
  ) => Promise<Answer<Request['type']> | undefined>;
  readonly isBusy: boolean;
  /** Why the last was refused. */
  readonly refusal: string | undefined;
}

export function useDeeds({ client }: Line): Deeds {
  const [state, setState] = useState<ClubProblem | 'waiting'>();
  const isOnItsWay = useRef(false);
  return {
    async act(request) {
      if (isOnItsWay.current) return undefined;
      isOnItsWay.current = true;
      setState('waiting');
      const outcome = await client.ask(request);
      isOnItsWay.current = false;
      setState(outcome.ok ? undefined : outcome.problem);
      return outcome.ok ? outcome.value : undefined;
    },
    isBusy: state === 'waiting',
    refusal: state && state !== 'waiting' ? describeClubProblem(state, language.value) : undefined,
  };
}

/** Shown in this part of the club, while `isPossible` holds. An undo that is refused is offered again, with why. */
export function offerToUndo(
  club: Line,
  said: string,
  reverse: ClubRequest,
  isPossible: (board: Board) => boolean = () => true,
): void {
  const [{ client }, section] = [club, route.value[2]];
  async function undo(): Promise<void> {
    const outcome = await client.ask(reverse);
    if (!outcome.ok)
      offerToUndo(club, describeClubProblem(outcome.problem, language.value), reverse, isPossible);
  }
  offerUndo(
    said,
    () => void undo(),
    () => {
      const board = attendedClub.value?.client === client ? client.snapshot.board : undefined;
      return board !== undefined && route.value[2] === section && isPossible(board);
    },
  );
}

interface ConfirmProps {
  readonly club: Line;
  readonly label: string;
  /** What will follow. */
  readonly follows?: string;
  /** Gives something if it was done, which closes the question. */
  readonly onConfirm: (act: Deeds['act']) => Promise<unknown>;
  /** More to choose, before confirming. */
  readonly children?: ComponentChildren;
  readonly look?: string;
}

function Question(props: ConfirmProps & { readonly onClose: () => void }): VNode {
  const { club, label, follows, onConfirm, children, onClose } = props;
  const { act, isBusy, refusal } = useDeeds(club);
  return (
    <Dialog title={label} onClose={onClose}>
      <Form onSubmit={() => void onConfirm(act).then((done) => done && onClose())}>
        {follows && <p>{follows}</p>}
        {children}
        <div class="row even">
          <button type="button" class="button" onClick={onClose}>
            {inLanguage(listMessages).cancel}
          </button>
          <button class="button primary" aria-disabled={isBusy}>
            {label}
          </button>
        </div>
        <Problem text={refusal} />
      </Form>
    </Dialog>
  );
}

/** A button that asks before it acts. */
export function Confirmed(props: ConfirmProps): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={`button ${props.look ?? ''}`} onClick={() => setAsking(true)}>
        {props.label}
      </button>
      {isAsking && <Question {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
