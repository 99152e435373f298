// Why a change to a tournament was refused, or a result is questioned.
import type { Language } from '../../core/language.ts';
import type { Refusal } from '../../events/tournament/actions.ts';
import type { OutcomeDoubt } from '../../events/tournament/outcome.ts';
import type { MatchRule, Regulation } from '../../events/tournament/regulation.ts';
import { TOTAL_POINTS } from '../../games/sueca/rules/cards.ts';
import type { Catalog } from '../common/catalog.ts';
import { describeMatch } from './matches.ts';

/** Given what a match is, and the card points that it has. */
type Causes = (match: string, total: number) => Readonly<Record<Refusal | OutcomeDoubt, string>>;

const en: Causes = (match, total) => ({
  'no-winner': 'A match needs a winner.',
  'needs-sets': 'A result needs each pair’s sets, and its games in all the sets.',
  'has-sets': 'These matches have no sets.',
  'wrong-total': `The two pairs’ card points must add up to ${total}.`,
  'needless-play-off': 'Only a drawn knockout match has a play-off.',
  'far-past-target': `That is far more than a full match (${match}).`,
  'past-target': `The match (${match}) would have ended before that.`,
  unfinished: `That is short of a full match (${match}).`,
  'games-against-sets': `Those games do not fit those sets (${match}).`,
  'no-such-match': 'That match is no longer in the draw.',
  'result-changed': 'That match was given another result meanwhile.',
  'results-missing': 'Some results are still missing.',
  'play-off-needed': 'Pairs are level for a place in the knockout. Record their play-off first.',
  'nothing-to-draw': 'Every round has been drawn.',
  'draw-outdated': 'Results changed after that draw was made. Draw again.',
  'bad-draw': 'That draw does not fit these pairs.',
  'no-such-pair': 'That pair is not in the tournament.',
  'pairs-changed': 'Another pair was added meanwhile. Add this one again.',
  'no-name': 'The pair needs a name.',
  'name-taken': 'Another pair has that name.',
  'too-many-pairs': 'A tournament takes at most 128 pairs.',
  'no-place': 'There is no free place at this stage. The pair can still replace another.',
  'no-such-entry': 'That was already removed.',
  'format-fixed': 'The format and the size of the groups cannot change after the draw.',
  'match-fixed': 'The results already entered would not fit such a match.',
  'no-such-change': 'That change is not in the history.',
  'already-undone': 'That change is already undone.',
  'built-upon': 'A later change depends on that one. Undo the later one first.',
  full: 'This tournament holds as many changes as it can.',
});

function portuguese(pair: string, round: string, knockout: string, record: string): Causes {
  return (match, total) => ({
    'no-winner': 'A partida precisa de um vencedor.',
    'needs-sets': `O resultado precisa das mocas de cada ${pair} e dos seus jogos em todas as mocas.`,
    'has-sets': 'Estas partidas não têm mocas.',
    'wrong-total': `Os pontos das duas ${pair}s têm de somar ${total}.`,
    'needless-play-off': 'Só há negra numa eliminatória empatada.',
    'far-past-target': `Isso passa muito de uma partida inteira (${match}).`,
    'past-target': `A partida (${match}) teria acabado antes disso.`,
    unfinished: `Isso não chega a uma partida inteira (${match}).`,
    'games-against-sets': `Esses jogos não condizem com essas mocas (${match}).`,
    'no-such-match': 'Essa partida já não está no sorteio.',
    'result-changed': 'Essa partida já recebeu outro resultado.',
    'results-missing': 'Ainda faltam resultados.',
    'play-off-needed': `Há ${pair}s empatadas num lugar que dá acesso ${knockout}. ${record} primeiro a negra.`,
    'nothing-to-draw': `Já foram sorteadas todas as ${round}s.`,
    'draw-outdated': 'Os resultados mudaram depois desse sorteio. Sorteie de novo.',
    'bad-draw': `Esse sorteio não serve para estas ${pair}s.`,
    'no-such-pair': `Essa ${pair} não está no torneio.`,
    'pairs-changed': `Entrou outra ${pair} antes desta. Adicione esta de novo.`,
    'no-name': `A ${pair} precisa de um nome.`,
    'name-taken': `Já há outra ${pair} com esse nome.`,
    'too-many-pairs': `Um torneio tem no máximo 128 ${pair}s.`,
    'no-place': `Nesta fase já não há lugar livre. A ${pair} ainda pode substituir outra.`,
    'no-such-entry': 'Isso já foi removido.',
    'format-fixed': 'O formato e o tamanho dos grupos não mudam depois do sorteio.',
    'match-fixed': 'Os resultados que já existem não serviriam para essa partida.',
    'no-such-change': 'Essa alteração não está no histórico.',
    'already-undone': 'Essa alteração já foi desfeita.',
    'built-upon': 'Há uma alteração posterior que depende dessa. Desfaça primeiro a posterior.',
    full: 'Este torneio já tem o máximo de alterações.',
  });
}

const causes: Catalog<Causes> = {
  en,
  'pt-BR': portuguese('dupla', 'rodada', 'ao mata-mata', 'Registre'),
  'pt-PT': portuguese('equipa', 'jornada', 'às eliminatórias', 'Registe'),
};

function totalOf(match: MatchRule): number {
  return match.kind === 'deals' ? TOTAL_POINTS * match.deals : 0;
}

export function describeRefusal(
  cause: Refusal | OutcomeDoubt,
  { match }: Pick<Regulation, 'match'>,
  language: Language,
): string {
  return causes[language](describeMatch(match, language), totalOf(match))[cause];
}

export const describeDoubt: (
  doubt: OutcomeDoubt,
  regulation: Pick<Regulation, 'match'>,
  language: Language,
) => string = describeRefusal;
