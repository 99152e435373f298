// The rules of Sueca, on a page of their own and in a dialog at the table. Its figures come from the game itself.
import './rules-sheet.css';
import type { ComponentChildren, VNode } from 'preact';
import { RANK_POINTS, RANKS } from '../../games/sueca/rules/cards.ts';
import { PRESET_NAMES, PRESETS, TABLE_STYLES, type PresetName } from '../../games/sueca/rules/rules.ts';
import { BANDEIRA_GAMES, gamesForPoints } from '../../games/sueca/rules/worth.ts';
import { rulesMessages, TABLE_WORDS } from '../../messages/course/rules.ts';
import { conventionMessages } from '../../messages/sueca/conventions.ts';
import { webSuecaMessages } from '../../messages/sueca/screens.ts';
import { inLanguage } from '../storage/settings.ts';
import { CardText } from './card-text.tsx';
import { CardArt } from './card.tsx';
import { Conventions } from './conventions.tsx';

interface GridProps {
  readonly columns: readonly string[];
  /** Each begins with its own heading. */
  readonly rows: readonly (readonly ComponentChildren[])[];
}

function Grid({ columns, rows }: GridProps): VNode {
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Customs(): VNode {
  const [{ customs }, { setup }] = [inLanguage(rulesMessages), inLanguage(webSuecaMessages)];
  const row = (name: string, cell: (preset: PresetName) => string): string[] => [
    name,
    ...PRESET_NAMES.map(cell),
  ];
  return (
    <Grid
      columns={row(customs.custom, (preset) => setup.presets[preset])}
      rows={[
        row(setup.direction, (preset) => setup.directions[TABLE_STYLES[preset].direction]),
        row(setup.bandeira, (preset) => setup.bandeiras[PRESETS[preset].bandeira]),
        row(setup.tie, (preset) => setup.ties[PRESETS[preset].tie]),
        row(customs.redeal, (preset) => customs.redeals[PRESETS[preset].redeal ? 'allowed' : 'never']),
        row(customs.drawn, (preset) => customs.drawings[TABLE_STYLES[preset].score]),
      ]}
    />
  );
}

function Words(): VNode {
  const [{ words }, { presets }] = [inLanguage(rulesMessages), inLanguage(webSuecaMessages).setup];
  const used = (word: string, preset: PresetName): VNode => (
    <span>
      <span lang="pt">{word}</span> <small class="muted">{presets[preset]}</small>
    </span>
  );
  const rows = TABLE_WORDS.map(([portugal, brazil, meaning]) => [
    portugal === brazil ? (
      <span lang="pt">{portugal}</span>
    ) : (
      [used(portugal, 'portugal'), used(brazil, 'brasil')]
    ),
    words.meanings[meaning],
  ]);
  return <Grid columns={[words.word, words.meaning]} rows={rows} />;
}

export function RulesSheet({ heading: Heading }: { readonly heading: 'h2' | 'h3' }): VNode {
  const { aim, cards, play, score, manners, customs, words } = inLanguage(rulesMessages);
  return (
    <div class="stack rules-sheet">
      <p class="aim">{aim}</p>
      <Heading>{cards.title}</Heading>
      <p>{cards.text}</p>
      <ol class="ranks baize">
        {RANKS.map((rank) => (
          <li key={rank}>
            <CardArt rank={rank} suit="H" />
            <b>{RANK_POINTS[rank]}</b>
          </li>
        ))}
      </ol>
      <Heading>{play.title}</Heading>
      <ol class="steps">
        {play.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <div class="example">
        {play.examples.map((example) => (
          <p key={example}>
            <CardText text={example} />
          </p>
        ))}
      </div>
      <Heading>{score.title}</Heading>
      <Grid
        columns={[score.points, score.games]}
        rows={[
          ['60', gamesForPoints(60)],
          [score.range(61, 90), gamesForPoints(61)],
          [score.orMore(91), gamesForPoints(91)],
          [score.bandeira, BANDEIRA_GAMES],
        ]}
      />
      <p>{score.text}</p>
      <Heading>{customs.title}</Heading>
      <Customs />
      <p>{customs.text}</p>
      <Heading>{inLanguage(conventionMessages).title}</Heading>
      <Conventions />
      <Heading>{manners.title}</Heading>
      <p>{manners.text}</p>
      <Heading>{words.title}</Heading>
      <Words />
    </div>
  );
}
