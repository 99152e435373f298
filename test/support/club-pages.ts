// A club's members, on devices of their own or as the product's client.
import { onTestFinished } from 'vitest';
import { press, see } from './browser.ts';
import { joinClub, newClub } from './club-clients.ts';

/** What a browser logs when its network goes. */
export const NETWORK = /ERR_|WebSocket connection/;

export const routeOf = (link) => new URL(link).hash.slice('#/'.length);

/** The first name is the founder's. */
export async function clubOf(app, names) {
  const club = await newClub(app.url);
  const members = await joinClub(club, names);
  onTestFinished(() => members.forEach((member) => member.close()));
  const people = members.map(({ snapshot }) => snapshot.view.you);
  return { ...club, members, people, route: `clube/${club.code}/${club.pass}` };
}

export async function joinFrom(app, route, name, options = {}) {
  const page = await app.visit(route, { inRealTime: true, ...options });
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join the club');
  await see(page, `Hello, ${name}`);
  return page;
}

/** Presses a button, and again in the question that it asks. */
export async function confirm(page, label, answer = async () => {}) {
  await press(page, label);
  const dialog = page.getByRole('dialog');
  await answer(dialog);
  await dialog.getByRole('button', { name: label }).click();
  await dialog.waitFor({ state: 'detached' });
}

async function routeIn(page, button, field) {
  await press(page, button);
  const link = await page.getByRole('textbox', { name: field }).inputValue();
  await page.keyboard.press('Escape');
  return routeOf(link);
}

export function invitationFrom(page) {
  return routeIn(page, 'Invite', 'Link to the club');
}

export async function personalRouteFrom(page) {
  await press(page, 'Options');
  return routeIn(page, 'Use another device', 'Your personal link');
}

/** Each as one line of text. */
export async function linesOf(page, selector) {
  const texts = await page.locator(selector).allInnerTexts();
  return texts.map((text) => text.replaceAll(/\s+/g, ' ').trim());
}
