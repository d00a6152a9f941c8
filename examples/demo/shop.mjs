// Where the demo works: a copy of examples/bookshop in a temporary folder, and a way to run commands in it.
// EPICYCLE_CLI names another bundle than dist/cli.mjs.
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
const cli = resolve(process.env.EPICYCLE_CLI ?? join(here, '../../dist/cli.mjs'));
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'epicycle-demo-')));

export const shop = join(scratch, 'bookshop');

// The demo uses none of your git settings, and keeps its worktrees out of your home folder.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
  PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
  GIT_CONFIG_GLOBAL: join(scratch, 'gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
  XDG_STATE_HOME: join(scratch, 'state'),
  DEMO_AGENT: join(here, 'agent.mjs'),
};

/** Returns what the command printed, or ends the demo if it failed. With `isLive`, its stderr goes to the terminal. */
function run(program, args, isLive) {
  const stdio = ['ignore', 'pipe', isLive ? 'inherit' : 'pipe'];
  const { status, error, stdout, stderr } = spawnSync(program, args, { cwd: shop, env, stdio, encoding: 'utf8' });
  if (status === 0) return { stdout, stderr };

  const cause = [error?.message, stdout, stderr].filter(Boolean).join('\n');
  console.error(`\nThe demo stopped, because \`${program} ${args.join(' ')}\` failed.\n${cause}`);
  process.exit(1);
}

export const git = (args) => run('git', args, false).stdout;

export const epicycle = (args, { isLive = false } = {}) => run(process.execPath, [cli, ...args], isLive);

export const read = (path) => readFileSync(join(shop, path), 'utf8');

export function openShop() {
  cpSync(join(here, '../bookshop'), shop, { recursive: true });
  appendFileSync(join(shop, '.github/epicycle.yml'), '  agent-command: node "$DEMO_AGENT"\n');
  writeFileSync(env.GIT_CONFIG_GLOBAL, '[user]\nname = Demo\nemail = demo@example.com\n');

  git(['init', '--initial-branch=main']);
  git(['add', '--all']);
  git(['commit', '--message', 'Open the bookshop']);
}
