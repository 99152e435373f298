import { expect, test } from 'vitest';
import { go, press, see, useApp } from '../support/browser.ts';

const app = useApp();

const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();

/** Buttons that count their presses, and take each other's place unless they repeat. */
async function visitButtons() {
  const page = await app.visit('ajustes');
  await heading(page, 'Settings');
  await page.evaluate(() => {
    globalThis.pressed = [];
    const show = (name, top, next) => {
      const button = Object.assign(document.createElement('button'), { textContent: name });
      Object.assign(button.style, {
        position: 'fixed',
        top: `${top}px`,
        left: 0,
        width: '90px',
        height: '50px',
      });
      if (name === 'digit') button.dataset.repeats = '';
      button.addEventListener('click', () => {
        globalThis.pressed.push(name);
        if (!next) return;
        button.remove();
        show(next, top).focus();
      });
      return document.body.appendChild(button);
    };
    show('first', 100, 'revealed');
    show('digit', 200);
  });
  return { page, input: await page.context().newCDPSession(page) };
}

// Events carry their own times, so that a busy machine cannot stretch the gap between them.
const GAPS = [0, 0.12];

test('a second tap does not press what the first revealed, but a digit repeats', async () => {
  const { page, input } = await visitButtons();
  const start = Date.now() / 1000;
  for (const y of [125, 225])
    for (const gap of GAPS)
      for (const type of ['mousePressed', 'mouseReleased']) {
        const tap = { type, x: 40 + 50 * gap, y, button: 'left', clickCount: 1, timestamp: start + gap };
        await input.send('Input.dispatchMouseEvent', tap);
      }
  expect(await page.evaluate(() => globalThis.pressed)).toEqual(['first', 'digit', 'digit']);
  await press(page, 'revealed');
  expect(await page.evaluate(() => globalThis.pressed.at(-1))).toBe('revealed');
});

test('a second Enter does not press what the first revealed, and a later one does', async () => {
  const { page, input } = await visitButtons();
  await page.getByRole('button', { name: 'first' }).focus();
  const start = Date.now() / 1000;
  for (const gap of [...GAPS, 1])
    for (const type of ['keyDown', 'keyUp']) {
      const key = { type, key: 'Enter', text: '\r', windowsVirtualKeyCode: 13, timestamp: start + gap };
      await input.send('Input.dispatchKeyEvent', key);
    }
  expect(await page.evaluate(() => globalThis.pressed)).toEqual(['first', 'revealed']);
});

test('Back closes a dialog, and then goes back one screen however the dialog was closed', async () => {
  const page = await app.visit();
  await go(page, 'fichas');
  await heading(page, 'Chips');
  await go(page, 'marcador');
  await press(page, 'Start a new one');
  const open = async () => {
    await press(page, 'Score a deal');
    await page.getByRole('dialog').waitFor();
  };
  const closed = () => page.getByRole('dialog').waitFor({ state: 'detached' });
  await open();
  const pad = page.url();
  await page.goBack();
  await closed();
  expect(page.url()).toBe(pad);
  for (let time = 0; time < 2; time++) {
    await open();
    await press(page, 'Close');
    await closed();
  }
  await press(page, 'Settings');
  await heading(page, 'Settings');
  await page.reload();
  await press(page, 'Back');
  await page.waitForURL(pad);
  await page.evaluate(() => history.back());
  await page.waitForURL(/marcador$/);
  await press(page, 'Back');
  await heading(page, 'Chips');
  await press(page, 'Home');
  await see(page, 'No accounts');
});

test('the look follows the settings at once, and names are not corrected as they are typed', async () => {
  const page = await app.visit('ajustes');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.locator('html[data-theme=dark]').waitFor();
  await page.getByRole('switch', { name: /four/i }).check();
  await page.locator('html.four-colours').waitFor();
  expect(await page.getByLabel('Your name').getAttribute('autocorrect')).toBe('off');
});
