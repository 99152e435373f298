// A real Caddy in front of a server, by the shipped Caddyfile, with a certificate from Caddy's own authority.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { until } from './auto-player.ts';
import { ROOT, scratchFolder } from './command.ts';
import { freePort } from './server.ts';
import { needProgram, PROGRAMS } from './system-programs.ts';

/** Leaves the machine's ports 80 and 443, and its trusted certificates, alone. */
const OPTIONS = ['admin off', 'skip_install_trust', 'auto_https disable_redirects', 'default_bind 127.0.0.1'];

export async function startCaddy(upstreamPort) {
  const [folder, url] = [scratchFolder(), `https://localhost:${await freePort()}`];
  const config = join(folder, 'Caddyfile');
  writeFileSync(config, `{\n${OPTIONS.join('\n')}\n}\nimport ${join(ROOT, 'deploy/Caddyfile')}\n`);
  const env = {
    HOME: folder,
    XDG_DATA_HOME: folder,
    TENTO_URL: url,
    TENTO_UPSTREAM: `127.0.0.1:${upstreamPort}`,
  };
  const child = spawn(needProgram(PROGRAMS.caddy), ['run', '--config', config], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const closed = once(child, 'close');
  const stop = () => (child.kill('SIGKILL'), closed);
  onTestFinished(stop);
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  await until(() => log.includes('certificate obtained successfully') || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(`Caddy ended at its start: ${log}`);
  const trust = { NODE_EXTRA_CA_CERTS: join(folder, 'caddy/pki/authorities/local/root.crt') };
  return { url: `${url}/`, trust, stop };
}
