// Finding a club in the page, making one, and getting in.
import { counted } from '../../common/catalog.ts';
import { inBothNorms } from './norms.ts';

const en = {
  headline: 'A table that is always there',
  intro:
    'A club is one link for your family or your café. See who is around, play together, and keep every match and every rivalry. No accounts.',
  yours: 'Your clubs',
  lobbies: 'Open to everyone',
  unnamed: 'Club',
  as: (name: string) => `You are ${name}`,
  notJoined: 'You have yet to join',
  size: (members: number, matches: number) =>
    `${counted(members, 'member')} · ${counted(matches, 'match', 'matches')}`,
  needsServer: 'A club needs a server, and this copy of Tento has none. The link to a club still opens it.',
  paste: {
    label: 'Were you sent a link? Paste it here',
    open: 'Open',
    notALink: 'That is no club’s link. Copy the whole of it, from “http” to the end.',
  },
  create: {
    title: 'Create a club',
    name: 'The club’s name',
    example: 'Café Central',
    needsName: 'Give the club a name.',
    submit: 'Create the club',
    later: 'You will be its founder, and can change all this later.',
  },
  opening: 'Opening the club…',
  invited: 'Welcome to',
  join: 'Join the club',
  nameOnly: 'A name is all it takes. The others will see it.',
  alreadyMember: 'Already a member on another device?',
  howToMove:
    'On that device, open the club’s Options and choose “Use another device”. If you join here instead, you start again as someone new.',
  noInvitation: 'This address is no invitation. Ask a member to press “Invite” and send you the link.',
  notMember: 'This key no longer opens the club. To come back, ask a member for the link.',
  useHere: 'Use it here',
  allClubs: 'All clubs',
  eraseName: 'Erase my name',
  eraseAfterRemoval:
    'Your name goes from the club’s history for good, and no founder can bring you back with your record.',
  erased: 'You have left the club, and your name has been erased.',
  forget: 'Forget it on this device',
  forgotten: (club: string) => `${club} is no longer on this device.`,
  otherKey: {
    title: 'This is someone’s personal link',
    explain: (name: string) =>
      `On this device you are already ${name} in this club. The link would let you in as another member. If you use it, this device keeps both.`,
    stay: (name: string) => `Stay as ${name}`,
    use: 'Use the link',
  },
  unsaved: 'This device cannot save your key. Keep your personal link, from Options, to come back as you.',
};

export const doorMessages = inBothNorms(en, (norm) => {
  const device = norm('aparelho', 'dispositivo');
  return {
    headline: 'Uma mesa sempre posta',
    intro: `Um clube é um só link para ${norm('a família ou a turma do bar', 'a família ou o café')}. Veja quem está por aí, joguem juntos e guardem cada partida e cada rivalidade. Sem contas.`,
    yours: norm('Seus clubes', 'Os seus clubes'),
    lobbies: 'Abertos a todos',
    unnamed: 'Clube',
    as: (name) => norm(`Você é ${name}`, `Está como ${name}`),
    notJoined: norm('Você ainda não entrou', 'Ainda não entrou'),
    size: (members, matches) => `${counted(members, 'membro')} · ${counted(matches, 'partida')}`,
    needsServer: `Um clube precisa de um servidor, e esta cópia do Tento não tem. O link de um clube abre ${norm('mesmo assim', 'na mesma')}.`,
    paste: {
      label: `Recebeu um link? ${norm('Cole aqui', 'Cole-o aqui')}`,
      open: 'Abrir',
      notALink: `Isso não é o link de um clube. ${norm('Copie o link', 'Copie-o')} inteiro, do “http” até ${norm('o', 'ao')} fim.`,
    },
    create: {
      title: 'Criar um clube',
      name: 'Nome do clube',
      example: norm('Sueca de domingo', 'Café Central'),
      needsName: 'Dê um nome ao clube.',
      submit: 'Criar o clube',
      later: `${norm('Você fica', 'Fica')} como fundador e pode mudar tudo isto depois.`,
    },
    opening: norm('Abrindo o clube…', 'A abrir o clube…'),
    invited: 'Boas-vindas ao clube',
    join: 'Entrar no clube',
    nameOnly: 'Basta um nome. É o que os outros vão ver.',
    alreadyMember: `Já é membro ${norm('em outro', 'noutro')} ${device}?`,
    howToMove: `Nesse ${device}, abra as Opções do clube e escolha “Usar outro ${device}”. Se entrar por aqui, começa do zero, como outra pessoa.`,
    noInvitation: `Este endereço não é um convite. Peça a um membro que toque em “Convidar” e lhe ${norm('mande', 'envie')} o link.`,
    notMember: `Esta chave ${norm('não abre mais', 'já não abre')} o clube. Para voltar, peça o link a um membro.`,
    useHere: 'Usar aqui',
    allClubs: 'Todos os clubes',
    eraseName: `Apagar ${norm('meu', 'o meu')} nome`,
    eraseAfterRemoval: `${norm('Seu', 'O seu')} nome sai para sempre do histórico do clube, e nenhum fundador poderá devolver-lhe os seus resultados.`,
    erased: norm('Você saiu do clube, e seu nome foi apagado.', 'Saiu do clube, e o seu nome foi apagado.'),
    forget: `Esquecer neste ${device}`,
    forgotten: (club) => `${club} ${norm('não está mais', 'já não está')} neste ${device}.`,
    otherKey: {
      title: 'Este é o link pessoal de alguém',
      explain: (name) =>
        `Neste ${device} ${norm('você já é', 'já está como')} ${name} neste clube. O link entra como outro membro. Se usar o link, este ${device} guarda os dois.`,
      stay: (name) => `Continuar como ${name}`,
      use: 'Usar o link',
    },
    unsaved: `Este ${device} não consegue ${norm('salvar sua', 'guardar a sua')} chave. Guarde o seu link pessoal, que está nas Opções, para poder voltar.`,
  };
});
