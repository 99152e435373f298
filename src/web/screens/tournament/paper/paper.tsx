import './paper.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../../core/bidi.ts';
import { boardRoundOf } from '../../../../events/tournament/board.ts';
import { deskMessages } from '../../../../messages/events/organising/desk.ts';
import { tournamentMessages } from '../../../../messages/events/tournament.ts';
import { rewriteAddress } from '../../../app/router.ts';
import { Choice, Toggle } from '../../../components/fields.tsx';
import { inLanguage } from '../../../storage/settings.ts';
import { PairSheets as CodeSlips } from '../../live/desk/index.ts';
import { Bracket, Fixtures } from '../board/fixtures.tsx';
import { FinalRanking, Standings } from '../board/standings.tsx';
import { inLine, roundName, titleOf, whenOf } from '../board/words.ts';
import type { DeskProps } from '../kind.ts';
import { PlainWords } from '../plan/plain-words.tsx';
import { PairSheets } from './pair-sheets.tsx';
import { ScoreSheets } from './score-sheets.tsx';

/** The last part of the address. A round's sheets have none, or `todas` to list every round before them. */
const PAPERS = ['', 'duplas', 'classificacao', 'regulamento'] as const;
const ALL_ROUNDS = 'todas';

export function Paper({
  round,
  which,
  ...props
}: DeskProps & { readonly round: number; readonly which: string }): VNode {
  const { id, event, board } = props;
  const [messages, labels] = [inLanguage(tournamentMessages), inLanguage(deskMessages).paper];
  const [chosen, setChosen] = useState(which);
  const paper = PAPERS.find((one) => one === chosen) ?? '';
  const names = {
    '': labels.sheets,
    duplas: labels.pairs,
    classificacao: messages.views.standings,
    regulamento: labels.regulation,
  };
  const title = isolated(titleOf(board));
  function choose(other: string): void {
    rewriteAddress('torneio', id, 'folhas', round + 1, ...(other ? [other] : []));
    setChosen(other);
  }

  return (
    <div class="page wide stack paper">
      <div class="stack no-print">
        <Choice
          label={labels.label}
          value={paper}
          options={PAPERS}
          name={(one) => names[one]}
          onChange={choose}
        />
        <div class="row between">
          <div>
            {paper === '' && (
              <Toggle
                label={messages.allRounds}
                value={chosen === ALL_ROUNDS}
                onChange={(isOn) => choose(isOn ? ALL_ROUNDS : '')}
              />
            )}
          </div>
          <button class="button primary" onClick={() => print()}>
            {messages.print}
          </button>
        </div>
      </div>
      {paper === '' &&
        (chosen === ALL_ROUNDS ? [...event.rounds.keys()] : [round])
          .map((index) => boardRoundOf(event, index))
          .map((listed) => (
            <section key={listed.index} class="stack">
              <h2>{inLine(title, roundName(listed), listed.startsAt && whenOf(listed.startsAt))}</h2>
              <Fixtures board={board} round={listed} />
            </section>
          ))}
      {paper === '' && <ScoreSheets {...props} round={boardRoundOf(event, round)} />}
      {paper === 'duplas' && <PairSheets {...props} />}
      {(paper === '' || paper === 'duplas') && (
        <CodeSlips key={paper} id={id} round={paper === '' ? round : 0} />
      )}
      {paper === 'classificacao' && (
        <>
          <h2>{title}</h2>
          <FinalRanking board={board} isPrinted />
          <Bracket board={board} />
          <Standings board={board} isPrinted />
        </>
      )}
      {paper === 'regulamento' && (
        <>
          <h2>{inLine(title, labels.regulation)}</h2>
          <PlainWords rulebook={event} />
        </>
      )}
    </div>
  );
}
