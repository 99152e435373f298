// npm start: sets up, and then runs the command in this same process.
const WATCH_MS = 250;

// npm passes a signal only to its shell, and dash then dies without passing it on.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, WATCH_MS).unref();

// PowerShell drops the `--`, and npm then takes `--lan` for its own -l -a -n. With -g as well, it was `--lang`.
const { npm_config_long: l, npm_config_all: a, npm_config_yes: n, npm_config_global: g } = process.env;
if (l && a && n === '' && !g) process.argv.push('--lan');

await import('./setup.js');
await import(new URL('../dist/cli/main.js', import.meta.url).href);
