import './home.css';
import type { VNode } from 'preact';
import { shellMessages } from '../../../messages/common/shell.ts';
import { drillMessages } from '../../../messages/training/drills.ts';
import { linkTo } from '../../app/router.ts';
import { CardArt } from '../../components/card.tsx';
import { Icon, type IconName } from '../../components/icon.tsx';
import { currentMatch, inLanguage } from '../../storage/settings.ts';

const FAN = [
  { rank: 'J', suit: 'C' },
  { rank: 'K', suit: 'D' },
  { rank: '7', suit: 'S' },
  { rank: 'A', suit: 'H' },
] as const;

const SCHOOL = [
  ['curso', 'star'],
  ['regras', 'book'],
  ['nivel', 'chart'],
] as const;

const REAL_CARDS = [
  ['pontos', 'cards'],
  ['marcador', 'comb'],
  ['torneio', 'trophy'],
  ['noite', 'clock'],
] as const;

const CASINO = [
  ['vinte-e-um', 'spade'],
  ['despoir', 'scissors'],
  ['trials', 'key'],
  ['fichas', 'chips'],
  ['poker', 'table'],
  ['taxa', 'percent'],
  ['nulos', 'bits'],
] as const;

interface Tile {
  readonly href: string;
  readonly icon: IconName;
  readonly title: string;
  readonly blurb: string;
}

function Tiles({ look, tiles }: { readonly look: string; readonly tiles: readonly Tile[] }): VNode {
  return (
    <ul class={`tiles ${look}`}>
      {tiles.map(({ href, icon, title, blurb }) => (
        <li key={href}>
          <a class="tile" href={href}>
            <Icon name={icon} />
            <h3>{title}</h3>
            <p class="muted small">{blurb}</p>
          </a>
        </li>
      ))}
    </ul>
  );
}

function tilesOf(screens: typeof SCHOOL | typeof REAL_CARDS | typeof CASINO): Tile[] {
  const { titles, blurbs } = inLanguage(shellMessages);
  return screens.map(([name, icon]) => ({
    href: linkTo(name),
    icon,
    title: titles[name],
    blurb: blurbs[name],
  }));
}

function drillTiles(): Tile[] {
  const { names, blurbs, counting } = inLanguage(drillMessages);
  return [
    { href: linkTo('treino', 'memoria'), icon: 'spade', title: names.memory, blurb: blurbs.memory },
    { href: linkTo('treino', 'finais'), icon: 'hint', title: names.puzzle, blurb: blurbs.puzzle },
    { href: linkTo('treino', 'flash'), icon: 'plus', title: names.flash, blurb: blurbs.flash },
    { href: linkTo('treino', 'cartas'), icon: 'cards', title: counting, blurb: blurbs.counting },
  ];
}

function Play(): VNode {
  const { titles, blurbs, play, resume } = inLanguage(shellMessages);
  return (
    <div class="leaders">
      <section class="hero tiled">
        <div class="fan">
          {FAN.map((face) => (
            <CardArt key={face.rank} {...face} silent />
          ))}
        </div>
        <h2>{titles.sueca}</h2>
        <p>{blurbs.sueca}</p>
        <div class="hero-actions">
          <a class="button gold" href={linkTo('sueca')}>
            {currentMatch.value === undefined ? play : resume}
          </a>
          <a class="button outline compact" href={linkTo('nova-partida')}>
            {titles['nova-partida']}
          </a>
          <a class="button outline compact" href={linkTo('partidas')}>
            {titles.partidas}
          </a>
        </div>
      </section>
      <a class="leader friends-tile" href={linkTo('sala')}>
        <span class="foursome" aria-hidden="true">
          <b>♠︎</b>
          <b>♥︎</b>
          <b>♣︎</b>
          <b>♦︎</b>
        </span>
        <h2>{titles.sala}</h2>
        <p>{blurbs.sala}</p>
      </a>
      <a class="leader club-tile" href={linkTo('clube')}>
        <span aria-hidden="true">
          <b>
            <Icon name="people" />
          </b>
          <b>
            <Icon name="trophy" />
          </b>
        </span>
        <h2>{titles.clube}</h2>
        <p>{blurbs.clube}</p>
      </a>
      <a class="leader day-tile" href={linkTo('dia')}>
        <span aria-hidden="true">
          <b>{new Date().getDate()}</b>
        </span>
        <h2>{titles.dia}</h2>
        <p>{blurbs.dia}</p>
      </a>
      <a class="leader race-tile" href={linkTo('soma')}>
        <span class="sum" aria-hidden="true">
          <b>7</b>+<b>3</b>+<b>9</b>
        </span>
        <h2>{titles.soma}</h2>
        <p>{blurbs.soma}</p>
      </a>
    </div>
  );
}

/** In the order of what people come for: to play, to learn, to keep score with real cards, and the small programs. */
export function Home(): VNode {
  const { titles, learn, others, realCards, promise } = inLanguage(shellMessages);
  return (
    <div class="page wide home">
      <Play />
      <section class="stack">
        <div class="row between">
          <h2>{learn}</h2>
          <a class="button compact" href={linkTo('treino')}>
            {titles.treino}
            <Icon name="forward" />
          </a>
        </div>
        <Tiles look="drill-tiles" tiles={[...tilesOf(SCHOOL), ...drillTiles()]} />
      </section>
      <section class="stack baize">
        <div class="row between">
          <h2>{realCards}</h2>
          <a class="button outline compact" href={linkTo('evento')}>
            {titles.evento}
            <Icon name="forward" />
          </a>
        </div>
        <Tiles look="table-tiles" tiles={tilesOf(REAL_CARDS)} />
      </section>
      <section class="stack">
        <h2>{others}</h2>
        <Tiles look="small-tiles" tiles={tilesOf(CASINO)} />
      </section>
      <p class="muted small centred">{promise}</p>
    </div>
  );
}
