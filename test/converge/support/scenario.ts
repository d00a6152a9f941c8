import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { withDefaults } from '../../../src/base/config.js';
import { shellQuote } from '../../../src/base/text.js';
import { converge } from '../../../src/loops/story/converge.js';
import { resolveSettings } from '../../../src/loops/story/settings.js';
import { cleanEnv } from '../../support/environment.js';
import { epicTree, reviewEntry } from '../../support/tracker-fixtures.js';
import { repository, workspace } from '../../support/workspace.js';

export { EPIC, MASTER, STORY } from './moves.mjs';

const AGENT = fileURLToPath(new URL('scripted-agent.mjs', import.meta.url));

let serial = 0;

/** Makes the same moves write the same text again, which a simulation then reads only once. */
export function restartMoves() {
  serial = 0;
}

/** Moves of an honest agent. Each call has its own time and content. */
export const build = (more = {}) => ({
  status: '🟣 IN REVIEW',
  write: { 'src/voucher.js': `export const version = ${++serial};\n` },
  ...more,
});

export const review = (decision: string, { evidence = true, findings = [], ...more } = {}) => ({
  status: { request_changes: '🔄 IN PROGRESS', blocked: '⛔ BLOCKED' }[decision],
  append: {
    'Review Log': reviewEntry({
      at: new Date(Date.UTC(2026, 3, 1, 0, ++serial)).toISOString(),
      decision,
      evidence,
      findings,
    }),
  },
  ...more,
});

export const approve = (more = {}) => review('approve', more);
export const reject = (more = {}) =>
  review('request_changes', { findings: ['Too much off. Sources: `src/voucher.js:1`'], ...more });
/** Adds `text` to the Review Log as it is. */
export const log = (text: string) => ({ append: { 'Review Log': text } });
export const research = (...items: string[]) =>
  `Done.\n\n## Research Events\n${items.map((item) => `- ${item}`).join('\n')}`;
export const ask = (question: string) => ({ say: `## Research Events\n- None.\n\n## Operator Question\n${question}` });

export const shopTree = (row = {}, options = {}) => ({
  ...epicTree('shop', [{ deliverable: 'Vouchers', ...row }, {}], options),
  'src/cart.js': 'export function total() {\n  return 0;\n}\n',
});

/** A scripted agent, with its records outside the repository. */
export function scriptedAgent(moves: object[]) {
  const folder = workspace({ 'moves.json': JSON.stringify(moves) });
  return {
    folder,
    command: `node ${shellQuote(AGENT)} ${folder.root}`,
    turns: () =>
      readdirSync(folder.root)
        .filter((name) => name.startsWith('turn-'))
        .sort()
        .map((name) => JSON.parse(folder.read(name))),
  };
}

/** A real repository with story 01 of epic `shop`, whose config names an agent that plays `moves`. */
export function scenario(moves: object[], { row = {}, files = {}, config = {}, tracker = {} } = {}) {
  const agent = scriptedAgent(moves);
  const settings = { converge: { 'agent-command': agent.command, ...config } };
  const repo = repository({ ...shopTree(row, tracker), '.github/epicycle.yml': JSON.stringify(settings), ...files });
  return {
    ...repo,
    agent,
    passes: () => agent.turns().map(({ env }) => env.EPICYCLE_PASS),
    prompts: () => agent.turns().map(({ input }) => input),
    cli: (args: string[] = [], options = {}) => repo.run(['converge', 'shop', '01', ...args], options),
    startCli: (args: string[] = [], options = {}) => repo.start(['converge', 'shop', '01', ...args], options),
    /** The same run in this process, which is quicker. */
    converge(inputs = {}, options = {}) {
      const full = withDefaults(settings);
      const request = { root: repo.root, epic: 'shop', story: '01', config: full, env: cleanEnv() };
      return converge({ ...request, settings: resolveSettings(inputs, full.converge), ...options });
    },
  };
}
