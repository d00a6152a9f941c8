// A real repository with an epic, and agents that work in this process.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withDefaults } from '../../../src/base/config.js';
import { runEpic } from '../../../src/epic/local/run-epic.js';
import { resolveEpicSettings } from '../../../src/epic/settings.js';
import { play } from '../../converge/support/moves.mjs';
import { approve } from '../../converge/support/scenario.js';
import { cleanEnv } from '../../support/environment.js';
import { epicTree } from '../../support/tracker-fixtures.js';
import { repository, workspace } from '../../support/workspace.js';

export { EPIC, MASTER } from '../../converge/support/moves.mjs';

export const BRANCH = 'epicycle/epic/shop';
export const wip = (step: string) => `epicycle/wip/shop/story-${step}`;

const SHELL_AGENT = fileURLToPath(new URL('agent.sh', import.meta.url));

/** Rows from their Depends cells. */
export const rowsOf = (...depends: string[]) => depends.map((cell) => ({ depends: cell }));

export const outcomes = ({ stories }) =>
  stories.map(({ outcome, reason }) => (reason ? `${outcome} ${reason}` : outcome));

/** A promise with its `resolve`, for one agent to wait for another. */
export function latch() {
  let open: () => void;
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open: () => open(), opened };
}

function filesIn(root: string) {
  return {
    read: (path) => readFileSync(join(root, path), 'utf8'),
    write(path, text) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    },
  };
}

/**
 * An agent that builds and approves every story. `script` is asked first about each turn, and may return a move to
 * play instead, with `say` as the response and `cost` as its price, or a `failure`.
 */
function agentFor(script, turns, reportsCost) {
  return {
    name: 'scripted',
    reportsCost,
    open: ({ pass, subject, cwd }) => ({
      close: async () => {},
      async send(prompt, options) {
        const { step, file } = subject;
        const files = filesIn(cwd);
        const count = turns.filter((turn) => turn.step === step && turn.pass === pass).length + 1;
        const turn = { step, pass, count, prompt, cwd, file, ...files, ...options };
        turns.push(turn);

        const built = { status: '🟣 IN REVIEW', write: { [`src/${step}.txt`]: `${pass} ${count}\n` } };
        const move = (await script?.(turn)) ?? (pass === 'review' ? approve() : built);
        play({ ...move, step, story: file }, files);

        const { failure, say = '## Research Events\n- None.', cost } = move;
        if (failure) return { ok: false, failure: { message: 'It failed.', fix: 'Mend it.', ...failure }, cost };
        return { ok: true, response: say, cost: cost ?? (reportsCost ? 0.1 : undefined) };
      },
    }),
  };
}

/** `folder` puts the project below the repository's top. */
export function shopEpic(rows, { script = undefined, files = {}, config = {}, folder = '', reportsCost = false } = {}) {
  const tree = { ...(rows && epicTree('shop', rows)), ...files };
  const repo = repository(Object.fromEntries(Object.entries(tree).map(([path, text]) => [join(folder, path), text])));
  const home = workspace();
  const env = cleanEnv({ HOME: home.root });
  const turns = [];
  const agent = agentFor(script, turns, reportsCost);

  return {
    ...repo,
    home,
    env,
    turns,
    passes: (step?: string) => turns.filter((turn) => !step || turn.step === step).map(({ pass }) => pass),
    subjects: (range = `main..${BRANCH}`) =>
      repo.git('log', '--reverse', '--format=%s', range).split('\n').filter(Boolean),
    landed: (path: string) => repo.git('show', `${BRANCH}:${path}`),
    worktrees: () =>
      [...repo.git('worktree', 'list', '--porcelain').matchAll(/^worktree (.*)/gm)].slice(1).map(([, path]) => path),
    commit(more, message = 'Change') {
      repo.write(more);
      repo.git('add', '--all');
      repo.git('commit', '--quiet', '--message', message);
    },
    runEpic(inputs = {}, options = {}) {
      const full = withDefaults({ ...config, converge: { verify: 'true', ...config.converge } });
      const settings = resolveEpicSettings(inputs, full);
      const agents = { implementer: agent, reviewer: agent };
      return runEpic({ root: repo.path(folder), epic: 'shop', config: full, settings, env, agents, ...options });
    },
  };
}

/** The same for the built command, with `agent.sh`. `scripts` are its files, such as `02-claim.sh`. */
export function shopForCli(rows, { scripts = {}, files = {}, converge = {} } = {}) {
  const agent = workspace({ passes: '', ...scripts });
  const config = { converge: { 'agent-command': `sh '${SHELL_AGENT}' '${agent.root}'`, verify: 'true', ...converge } };
  const shop = shopEpic(rows, { files: { '.github/epicycle.yml': JSON.stringify(config), ...files } });
  const withHome = ({ env = {}, ...options }) => ({ ...options, env: { HOME: shop.home.root, ...env } });

  return {
    ...shop,
    agent,
    passes: () => agent.read('passes').split('\n').filter(Boolean),
    cli: (args: string[], options = {}) => shop.run(args, withHome(options)),
    startCli: (args: string[], options = {}) => shop.start(args, withHome(options)),
  };
}
