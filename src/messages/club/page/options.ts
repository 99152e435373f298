// What a member may do about their place in a club, and what a founder may do about the club.
import { counted } from '../../common/catalog.ts';
import { inBothNorms } from './norms.ts';

const en = {
  save: 'Save',
  saved: 'Saved.',
  own: {
    title: 'You in the club',
    name: 'Your name in the club',
    called: (name: string) => `You are now ${name}.`,
    move: 'Use another device',
    howToMove:
      'Open this link on your other device, or point its camera at the code. Send it to nobody else.',
    switchTo: (name: string) => `Switch to ${name}`,
    forgetting:
      'You stay a member, but this device loses your key. Only your personal link, another device or a backup can bring it back.',
    leave: 'Leave the club',
    leaving:
      'Your name is erased from the ladders and the history, and your key stops working. Your matches stay, under “Former member”. This cannot be undone.',
    closing: 'You are the last member, so the club closes too.',
  },
  terms: {
    title: 'Name and rules',
    readOnly: 'Only a founder can change these.',
    next: 'Matches that have begun keep their rules.',
    padBy: 'Who adds matches with real cards',
    adders: { players: 'Their players', founders: 'Only founders' },
  },
  link: {
    change: 'Change the link',
    why: 'If the link has reached someone who should not have it, change it.',
    changing: 'The old link and its QR code stop working. Everyone who is a member stays one.',
    unlists:
      'The server lists this club for everyone. With a new link it leaves that list, until the host is given the link.',
    changed: 'The link has been changed. “Invite” has the new one.',
  },
  seasons: {
    title: 'Seasons',
    now: (season: string) => `Now: ${season}`,
    name: 'The season’s name (optional)',
    rename: 'Name this season',
    start: 'Start a new season',
    starting: 'Both ladders start again. The earlier ones, the matches and the head-to-head records stay.',
    undo: 'Go back to the last season',
  },
  export: {
    title: 'A copy of everything',
    explain: 'One file with the members, the ladders and every match. It has no key, so it lets nobody in.',
    start: 'Export the club',
    progress: (done: number, total: number) => `Matches: ${done} of ${total}`,
    done: (count: number) => `Exported, with ${counted(count, 'match', 'matches')}.`,
  },
  people: {
    appoint: 'Make a founder',
    appointing: (name: string) => `${name} will be able to do all that you can, even to remove you.`,
    dismiss: 'Take away the founder’s role',
    dismissed: (name: string) => `${name} is no longer a founder.`,
    stepDown: 'Stop being a founder',
    steppingDown: 'Only another founder can give you the role back.',
    remove: 'Remove from the club',
    removing: (name: string) =>
      `${name} is shut out at once, and a bot takes any seat of theirs. A founder can readmit them, with their record.`,
    relinkToo: 'Change the link too, so that they cannot join again',
    removed: (name: string) => `${name} has been removed.`,
    outcasts: 'Removed',
    readmit: 'Readmit',
    erase: 'Erase the name',
    erasing: (name: string) =>
      `${name} becomes “Former member” in the history, and cannot be readmitted. This cannot be undone.`,
  },
};

export const optionMessages = inBothNorms(en, (norm) => {
  const [device, season] = [norm('aparelho', 'dispositivo'), norm('temporada', 'época')];
  const [ladders, your] = [norm('os rankings', 'as tabelas'), norm('Seu', 'O seu')];
  return {
    save: norm('Salvar', 'Guardar'),
    saved: norm('Salvo.', 'Guardado.'),
    own: {
      title: norm('Você no clube', 'O seu lugar no clube'),
      name: `${your} nome no clube`,
      called: (name) => norm(`Agora você é ${name}.`, `Agora está como ${name}.`),
      move: `Usar outro ${device}`,
      howToMove: norm(
        'Abra este link no seu outro aparelho, ou aponte a câmera dele para o código. Não mande para mais ninguém.',
        'Abra este link no seu outro dispositivo, ou aponte a câmara dele ao código. Não o envie a mais ninguém.',
      ),
      switchTo: (name) => `Mudar para ${name}`,
      forgetting: `${norm('Você continua', 'Continua a ser')} membro, mas este ${device} perde a sua chave. Só o seu link pessoal, outro ${device} ou ${norm('um backup podem trazê-la', 'uma cópia de segurança a podem trazer')} de volta.`,
      leave: 'Sair do clube',
      leaving: `${your} nome é apagado d${ladders} e do histórico, e a sua chave deixa de funcionar. As suas partidas ficam, como “Antigo membro”. Não ${norm('dá para', 'é possível')} desfazer.`,
      closing: 'Como não há mais membros, o clube também fecha.',
    },
    terms: {
      title: 'Nome e regras',
      readOnly: 'Só um fundador pode mudar isto.',
      next: 'As partidas já começadas mantêm as suas regras.',
      padBy: `Quem adiciona partidas com ${norm('cartas de verdade', 'cartas na mesa')}`,
      adders: { players: 'Quem jogou', founders: 'Só fundadores' },
    },
    link: {
      change: 'Trocar o link',
      why: `Se o link chegou a quem não devia, ${norm('troque por outro', 'troque-o')}.`,
      changing: 'O link antigo e o seu código QR deixam de funcionar. Quem já é membro continua no clube.',
      unlists:
        'O servidor mostra este clube a todos. Com um novo link, sai dessa lista até que quem cuida do servidor o receba.',
      changed: 'O link foi trocado. O novo está em “Convidar”.',
    },
    seasons: {
      title: norm('Temporadas', 'Épocas'),
      now: (name) => `Agora: ${name}`,
      name: `Nome da ${season} (opcional)`,
      rename: `Dar nome a esta ${season}`,
      start: `Começar nova ${season}`,
      starting: `${norm('Os dois rankings', 'As duas tabelas')} recomeçam. ${norm('Os', 'As')} anteriores, as partidas e os confrontos ficam.`,
      undo: `Voltar à ${season} anterior`,
    },
    export: {
      title: 'Uma cópia de tudo',
      explain: `Um ${norm('arquivo', 'ficheiro')} com os membros, ${ladders} e todas as partidas. Não tem chaves, por isso não deixa ninguém entrar.`,
      start: 'Exportar o clube',
      progress: (done, total) => `Partidas: ${done} de ${total}`,
      done: (count) => `Exportado, com ${counted(count, 'partida')}.`,
    },
    people: {
      appoint: 'Tornar fundador',
      appointing: (name) =>
        `${name} vai poder fazer tudo o que um fundador faz, até ${norm('tirar você', 'retirar-lhe o acesso')} ${norm('do', 'ao')} clube.`,
      dismiss: 'Tirar o papel de fundador',
      dismissed: (name) => `${name} deixou de ser fundador.`,
      stepDown: 'Deixar de ser fundador',
      steppingDown: 'Só outro fundador pode devolver-lhe o papel.',
      remove: norm('Remover do clube', 'Retirar do clube'),
      removing: (name) =>
        `${name} perde o acesso ${norm('na hora', 'de imediato')}, e um robô fica com o seu lugar na mesa. Um fundador pode readmitir a pessoa, com os resultados dela.`,
      relinkToo: 'Trocar também o link, para que não volte a entrar',
      removed: (name) => `${name} ${norm('não está mais', 'já não está')} no clube.`,
      outcasts: norm('Removidos', 'Retirados'),
      readmit: 'Readmitir',
      erase: 'Apagar o nome',
      erasing: (name) =>
        `${name} passa a “Antigo membro” no histórico e não pode voltar com os seus resultados. Não ${norm('dá para', 'é possível')} desfazer.`,
    },
  };
});
