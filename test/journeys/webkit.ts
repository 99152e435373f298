// WebKitGTK's own small browser, over WebDriver, on a display of its own: it has no headless mode.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, Key } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { PLAIN_ENV } from '../support/command.ts';
import { PATIENCE } from '../support/patience.ts';
import { freePort } from '../support/server.ts';
import { needProgram, PROGRAMS } from '../support/system-programs.ts';
import type { Tab } from './person.ts';

export async function webkit() {
  const home = mkdtempSync(join(tmpdir(), 'tento-webkit-'));
  const display = spawn(needProgram(PROGRAMS.display), ['-displayfd', '1', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(display.stdout, 'data');
  const env = {
    ...PLAIN_ENV,
    HOME: home,
    DISPLAY: `:${String(number).trim()}`,
    LANG: 'C.UTF-8',
    // There is no graphics card, and emulating one costs more than the tests do.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };

  /** A driver serves one session at a time. */
  async function newTab(): Promise<Tab> {
    const port = await freePort();
    const options = { port, args: [`--port=${port}`], env, loopback: true };
    const service = new DriverService(needProgram(PROGRAMS.webkit), options);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start(PATIENCE))
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await driver.manage().window().setRect({ width: 400, height: 720 });
    return {
      open: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      tap: ({ x, y }) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
      type: (text) => driver.switchTo().activeElement().sendKeys(text.replaceAll('\n', Key.RETURN)),
      close: () => driver.quit().finally(() => service.kill()),
    };
  }

  async function stop() {
    display.kill();
    await once(display, 'close');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  return { newTab, stop };
}
