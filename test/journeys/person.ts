// Someone at a browser, who reads the screen and taps what it names.
import { rolldown } from 'rolldown';
import { onTestFinished, vi } from 'vitest';
import { hurry } from '../support/browser.ts';
import { PATIENCE } from '../support/patience.ts';

/** All that a journey needs of a browser. Each tab has storage of its own. */
export interface Tab {
  readonly open: (url: string) => Promise<unknown>;
  readonly reload: () => Promise<unknown>;
  readonly evaluate: (expression: string) => Promise<unknown>;
  readonly tap: (spot: { x: number; y: number; isRepeatable: boolean }) => Promise<unknown>;
  readonly type: (text: string) => Promise<unknown>;
  readonly close: () => Promise<unknown>;
}

const bundle = await rolldown({ input: 'test/journeys/in-page.ts', platform: 'browser' });
const [{ code }] = (await bundle.generate({ format: 'iife', name: 'inPage' })).output;
const INSTALL = `(() => { if (globalThis.inPage) return; ${code}; globalThis.inPage = inPage; (${String(hurry)})(); })()`;

/** A text stands for the whole of a name. */
function patternOf(name: string | RegExp) {
  return typeof name === 'string' ? `^${name.replaceAll(/[^\w ]/g, '\\$&')}$` : name.source;
}

/** The test fails if the page throws, breaks its content policy, or acts on the second of two taps. */
export function personAt(tab: Tab) {
  const faults = [];
  onTestFinished(async () => {
    await tab.close();
    if (faults.length > 0) throw new Error(`The page misbehaved:\n${faults.join('\n')}`);
  });

  async function ask(what, ...args) {
    const call = `globalThis.inPage && [inPage.${what}(...${JSON.stringify(args)}), inPage.takeFaults()]`;
    const [answer, found] = (await tab.evaluate(call)) ?? (await tab.evaluate(`(${INSTALL}, ${call})`));
    faults.push(...found);
    return answer;
  }

  /** Asks again after an error too, since a page that is reloading cannot answer. */
  async function until(what, find) {
    try {
      return await vi.waitFor(async () => (await find()) || Promise.reject(new Error('Not yet')), {
        timeout: PATIENCE,
        interval: 60,
      });
    } catch (cause) {
      throw new Error(`Waited in vain for ${what}. The page says: ${await ask('text')}`, { cause });
    }
  }

  /** Gives the name of the control, if there was one to tap. */
  async function tapIfThere(role, name) {
    const spot = await ask('aim', role, patternOf(name));
    if (!spot) return undefined;
    await tab.tap(spot);
    const { hasLanded, extras } = await until('the page', () => ask('outcome'));
    if (hasLanded && extras.length > 0)
      faults.push(`A second tap on "${spot.name}" caused: ${extras.join()}`);
    return hasLanded ? spot.name : undefined;
  }

  const tap = (role, name) => until(`${role} ${name}`, () => tapIfThere(role, name));
  const text = () => ask('text');
  return {
    open: tab.open,
    reload: tab.reload,
    run: (work) => tab.evaluate(`(${work})()`),
    until,
    text,
    names: (role, name) => ask('names', role, patternOf(name)),
    valueOf: (name) => until(`the field ${name}`, () => ask('valueOf', patternOf(name))),
    see: (pattern: RegExp) => until(pattern, async () => pattern.exec(await text())),
    tapIfThere,
    press: (name) => tap('button|link', name),
    choose: (name) => tap('radio|switch', name),
    async fill(name, value) {
      await tap('textbox', name);
      await tab.type(value);
    },
  };
}
