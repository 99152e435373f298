import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../core/bidi.ts';
import { excerpt } from '../../../core/text.ts';
import { parseFile } from '../../../core/versioned.ts';
import { following, termsOf, type Pad } from '../../../events/pad/pad.ts';
import { MAX_REGULATION_BYTES, REGULATION_FILE } from '../../../events/tournament/regulation-file.ts';
import {
  DEALS,
  MATCH_KINDS,
  REVOKE_POINTS,
  revokePrice,
  SETS,
  TRUMP_CARDS,
  usualMatch,
  type Terms,
} from '../../../events/tournament/regulation.ts';
import { TOTAL_POINTS } from '../../../games/sueca/rules/cards.ts';
import { TARGET } from '../../../games/sueca/rules/rules.ts';
import { bySeat, SEATS } from '../../../games/sueca/rules/seats.ts';
import { listMessages } from '../../../messages/common/lists.ts';
import { realCardsMessages } from '../../../messages/events/real-cards.ts';
import { describePlay } from '../../../messages/events/regulation.ts';
import { Choice, Problem, Stepper, TextField } from '../../components/fields.tsx';
import { FileButton, readFileText } from '../../components/files.tsx';
import { changeUndoably } from '../../components/undo.tsx';
import { inLanguage, language } from '../../storage/settings.ts';
import { RulesFields } from '../sueca/rules-fields.tsx';

interface Props {
  readonly stored: { value: Pad | undefined };
  readonly pad: Pad;
}

function TermsFields({ stored, pad }: Props): VNode {
  const { terms: labels } = inLanguage(realCardsMessages).pad;
  const [problem, setProblem] = useState<string>();
  const terms = termsOf(pad);
  const { match } = terms;
  const change = (changes: Partial<Terms>): void =>
    void (stored.value = following(pad, { ...terms, ...changes }));
  const isDeals = match.kind === 'deals';

  async function follow(file: File): Promise<void> {
    const list = inLanguage(listMessages);
    const text = await readFileText(file, MAX_REGULATION_BYTES);
    const read = text === undefined ? undefined : parseFile(REGULATION_FILE, text);
    setProblem(undefined);
    if (read?.ok)
      return changeUndoably(stored, following(stored.value ?? pad, read.value.regulation), labels.followed);
    const cause = read ? list.problem(read.problem) : list.tooLarge(MAX_REGULATION_BYTES / 1e6);
    setProblem(list.refused(isolated(excerpt(file.name)), cause));
  }

  return (
    <details>
      <summary>{labels.title}</summary>
      <div class="stack">
        <Choice
          label={labels.kind}
          value={match.kind}
          options={MATCH_KINDS}
          name={(kind) => labels.kinds[kind]}
          onChange={(kind) => change({ match: usualMatch(kind, pad.rules.target) })}
        />
        {match.kind === 'sets' && (
          <Stepper
            label={labels.sets}
            value={match.sets}
            range={SETS}
            onChange={(sets) => change({ match: { ...match, sets } })}
          />
        )}
        {isDeals && (
          <Stepper
            label={labels.deals}
            value={match.deals}
            range={DEALS}
            onChange={(deals) => change({ match: { ...match, deals } })}
          />
        )}
        <Stepper
          label={isDeals ? labels.revokePoints : labels.revokeGames}
          value={revokePrice(terms)}
          range={isDeals ? REVOKE_POINTS : TARGET}
          format={(price) => (isDeals ? `${price}–${TOTAL_POINTS - price}` : String(price))}
          onChange={(price) => change({ revoke: { ...terms.revoke, [isDeals ? 'points' : 'games']: price } })}
        />
        <Choice<keyof typeof labels.trumps>
          label={labels.trump}
          value={terms.trump ?? 'unsaid'}
          options={['unsaid', ...TRUMP_CARDS]}
          name={(trump) => labels.trumps[trump]}
          onChange={(trump) => change({ trump: trump === 'unsaid' ? undefined : trump })}
        />
        <FileButton label={labels.read} isSingle onFiles={async ([file]) => file && follow(file)} />
        <Problem text={problem} />
      </div>
    </details>
  );
}

/** An event's match is played by its regulation, so that is told and not offered. */
export function TableFields({ stored, pad }: Props): VNode {
  const onChange = (changed: Pad): void => void (stored.value = changed);
  const labels = inLanguage(realCardsMessages).pad;
  return (
    <details class="panel" open={pad.results.length === 0}>
      <summary>{labels.table}</summary>
      <div class="stack">
        <p class="muted small">{labels.order}</p>
        <div class="pad-names">
          {SEATS.map((seat) => (
            <TextField
              key={seat}
              label={labels.player(seat + 1)}
              value={pad.names[seat]}
              maxLength={16}
              onChange={(name) =>
                onChange({ ...pad, names: bySeat((other) => (other === seat ? name : pad.names[other])) })
              }
            />
          ))}
        </div>
        <Choice
          label={labels.firstDealer}
          value={pad.firstDealer}
          options={SEATS}
          name={(seat) => String(seat + 1)}
          onChange={(firstDealer) => onChange({ ...pad, firstDealer })}
        />
        {pad.sendTo ? (
          <p class="small">{describePlay(termsOf(pad), language.value).join(' ')}</p>
        ) : (
          <>
            {pad.rules.fixedDeals === undefined && (
              <RulesFields
                rules={pad.rules}
                onChange={(rules) => onChange({ ...pad, rules: { ...pad.rules, ...rules } })}
              />
            )}
            <TermsFields stored={stored} pad={pad} />
          </>
        )}
      </div>
    </details>
  );
}
