import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeClubProblem } from '../../../../messages/club/club.ts';
import { doorMessages } from '../../../../messages/club/page/door.ts';
import { ClubClient } from '../../../../online/club/client.ts';
import { createClub } from '../../../../online/club/create.ts';
import type { Terms } from '../../../../online/club/terms.ts';
import { REQUEST_TIMEOUT_MS, type RequestProblem } from '../../../../online/protocol/requests.ts';
import { MAX_NAME_LENGTH, readName } from '../../../../online/protocol/room.ts';
import { replaceWith } from '../../../app/router.ts';
import { Form, Problem, TextField } from '../../../components/fields.tsx';
import { hostKey, HostKeyField } from '../../../components/host-key.tsx';
import { keepMembership } from '../../../storage/clubs.ts';
import { setup } from '../../../storage/matches.ts';
import { inLanguage, language } from '../../../storage/settings.ts';
import { useNameField } from '../../room/name-field.tsx';
import { ownBase } from '../../room/visits.ts';
import { RulesFields } from '../../sueca/rules-fields.tsx';
import { useServer } from '../../room/server.ts';

const USUAL_TERMS = { level: 3, clock: 0, padBy: 'players' } satisfies Partial<Terms>;

export function Create(): VNode {
  const { create: labels, needsServer } = inLanguage(doorMessages);
  const server = useServer();
  const [typed, setTyped] = useState('');
  const [rules, setRules] = useState(setup.value.rules);
  const [outcome, setOutcome] = useState<RequestProblem | 'waiting' | 'incomplete'>();
  const [nameField, demandName] = useNameField();
  const club = readName(typed);

  async function create(): Promise<void> {
    const name = demandName();
    if (outcome === 'waiting') return;
    if (club === undefined || name === undefined) return setOutcome('incomplete');
    setOutcome('waiting');
    const made = await createClub(ownBase(), club, { ...USUAL_TERMS, rules }, hostKey.value);
    if (!made.ok) return setOutcome(made.problem);
    void keepMembership(made.value, { club });
    // Should this fail, the club's door asks for the name again, and the key is still the founder's.
    const client = new ClubClient({ link: { ...made.value, base: ownBase() }, patience: REQUEST_TIMEOUT_MS });
    await client.ask({ type: 'join', name });
    client.close();
    replaceWith('clube', made.value.code, made.value.pass);
  }

  function refusal(): string | undefined {
    if (outcome === undefined || outcome === 'waiting' || outcome === 'incomplete') return undefined;
    return outcome === 'no-server' ? needsServer : describeClubProblem(outcome, language.value);
  }

  return (
    <Form class="page stack club" onSubmit={() => void create()}>
      <h2>{labels.title}</h2>
      <div class="panel stack">
        <TextField
          label={labels.name}
          value={typed}
          placeholder={labels.example}
          maxLength={MAX_NAME_LENGTH}
          problem={outcome === 'incomplete' && club === undefined ? labels.needsName : undefined}
          onChange={setTyped}
        />
        {nameField}
        <RulesFields rules={rules} onChange={setRules} />
        <HostKeyField problem={server?.ok && server.value.needsKey ? 'needs-key' : outcome} />
      </div>
      <p class="muted small">{labels.later}</p>
      <button class="button primary large" aria-disabled={outcome === 'waiting'}>
        {labels.submit}
      </button>
      <Problem text={refusal()} />
    </Form>
  );
}
