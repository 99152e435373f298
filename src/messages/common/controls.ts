// The words of the controls that every screen shares.
import type { Catalog } from './catalog.ts';

const en = { back: 'Back', undo: 'Undo', less: 'One less', more: 'One more' };
const pt = { back: 'Voltar', undo: 'Desfazer', less: 'Menos um', more: 'Mais um' };

export const controlMessages: Catalog<typeof en> = { en, 'pt-BR': pt, 'pt-PT': pt };
