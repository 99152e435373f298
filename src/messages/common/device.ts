// What a device will not do unasked.
import type { Catalog } from './catalog.ts';

const en = {
  refused: 'The screen may switch off. Tap it once to keep it on.',
  unavailable: 'This page cannot keep the screen on here. Turn off the device’s auto-lock.',
  armAlarm: 'Turn on the alarm',
};

export const deviceMessages: Catalog<typeof en> = {
  en,
  'pt-BR': {
    refused: 'A tela pode apagar. Toque nela uma vez para mantê-la acesa.',
    unavailable:
      'Aqui a página não consegue manter a tela acesa. Desative o bloqueio automático do aparelho.',
    armAlarm: 'Ligar o alarme',
  },
  'pt-PT': {
    refused: 'O ecrã pode apagar-se. Toque nele uma vez para o manter aceso.',
    unavailable:
      'Aqui a página não consegue manter o ecrã aceso. Desative o bloqueio automático do dispositivo.',
    armAlarm: 'Ligar o alarme',
  },
};
