// Why a club refuses something in an event.
const en = {
  'no-event': 'The club has no such event.',
  'too-many-events': 'The club has as many events as it can run at once. Finish or cancel one first.',
  'event-full': 'The event has reached its limit.',
  'event-begun': 'The event has already started.',
  'event-idle': 'The event is not being played, or is too old to be changed.',
  'too-few-pairs': 'Too few have entered: a tournament needs three pairs, and a duplicate two.',
  'has-pair': 'That member is already in a pair.',
  'empty-pair': 'A pair needs at least one member of the club.',
  'deals-seen': 'That would let somebody play deals that they may have seen.',
  'bad-result': 'The regulation allows no such result for that match.',
  'result-changed': 'That result has just changed. Look at it again.',
  'draw-stale': 'A later round was drawn from this. Choose whether to draw it again.',
};

const pt = (pair: string): typeof en => ({
  'no-event': 'O clube não tem esse evento.',
  'too-many-events': 'O clube já tem o máximo de eventos ao mesmo tempo. Primeiro, termine ou cancele um.',
  'event-full': 'O evento chegou ao limite.',
  'event-begun': 'O evento já começou.',
  'event-idle': 'O evento não está em curso, ou é antigo demais para ser alterado.',
  'too-few-pairs': `Faltam inscritos: um torneio precisa de três ${pair}s, e um duplicado de duas.`,
  'has-pair': `Esse membro já está numa ${pair}.`,
  'empty-pair': `Uma ${pair} precisa de pelo menos um membro do clube.`,
  'deals-seen': 'Assim, alguém jogaria mãos que já pode ter visto.',
  'bad-result': 'O regulamento não admite esse resultado nessa partida.',
  'result-changed': 'Esse resultado acabou de mudar. Veja de novo.',
  'draw-stale': 'Um sorteio posterior dependeu disto. Escolha se quer sortear de novo.',
});

export const eventProblems = { en, pt };
