// `npm run demo`: one story's life in a copy of examples/bookshop. It needs Node and git, and no key or network.
// EPICYCLE_CLI names another bundle than dist/cli.mjs.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
const cli = resolve(process.env.EPICYCLE_CLI ?? join(here, '../../dist/cli.mjs'));
const EPIC = 'epic-0005-coupons';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'epicycle-demo-')));
const shop = join(scratch, 'bookshop');
const env = { ...process.env, PATH: [dirname(process.execPath), process.env.PATH].join(delimiter) };
const bold = (text) => (process.stdout.isTTY && !process.env.NO_COLOR ? `\u001B[1m${text}\u001B[0m` : text);
const read = (path) => readFileSync(join(shop, path), 'utf8');

function run(command, args, stdio) {
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd: shop, env, stdio, encoding: 'utf8' });
  if (status === 0) return stdout;
  console.error(`\nThe demo stopped: \`${command} ${args.join(' ')}\` failed. ${error?.message ?? stderr ?? ''}`);
  process.exit(1);
}

function epicycle(args, stdio = 'inherit') {
  console.log(`$ epicycle ${args.map((arg) => (arg.includes(' ') ? `'${arg}'` : arg)).join(' ')}`);
  return run(process.execPath, [cli, ...args], stdio);
}

function heading(text) {
  console.log(`\n${bold(text)}\n`);
}

/** The lines of a `## ` section. */
function sectionOf(text, title) {
  return text.split(`\n## ${title}\n`)[1].split('\n## ')[0].trim();
}

cpSync(join(here, '../bookshop'), shop, { recursive: true });
cpSync(join(here, 'agent.mjs'), join(scratch, 'agent.mjs'));
const identity = ['user.name=Demo', 'user.email=demo@example.com', 'commit.gpgSign=false'].flatMap((value) => [
  '-c',
  value,
]);
run('git', ['init', '--quiet']);
run('git', ['checkout', '--quiet', '-b', `${EPIC}/story-02-percentage`]);
run('git', ['add', '--all']);
run('git', [...identity, 'commit', '--quiet', '--no-verify', '--message', 'Open the bookshop']);

console.log(`This demo works in a copy of examples/bookshop, at ${shop}.
Its agent is a script behind --agent-command, not a model. Everything else is real: the gate, the loop and the tests.`);

heading('1. The gate: may agents work on this story?');
epicycle(['gate', EPIC, '02']);

heading('2. Recall: the first prompt carries what earlier epics decided. This is that part of it');
const { prompt } = JSON.parse(epicycle(['converge', EPIC, '02', '--dry-run', '--json'], 'pipe'));
console.log(prompt.match(/^- M\d+: .*\n {2}- Source: .*/gm)?.join('\n') ?? 'Nothing was recalled.');

heading('3. Converge: claim, a review that asks for changes, resume, a review that approves');
console.log(
  'Each pass is a new process. Before each review, Epicycle itself runs the `verify` of .github/epicycle.yml.',
);
epicycle(['converge', EPIC, '02', '--agent-command', 'node ../agent.mjs']);

heading('4. What the passes left in the story');
const story = read(`agent_coordination/epics/${EPIC}/story-02-percentage.md`);
console.log(['Progress Log', 'Review Log'].map((title) => `## ${title}\n${sectionOf(story, title)}`).join('\n\n'));

heading('5. An approved story stays IN REVIEW until you accept it. This one is the last of its epic');
epicycle(['done', EPIC, '02']);

heading('6. The closed epic becomes memory for the next story');
epicycle(['summarize', 'EPIC-0005']);
const summary = readdirSync(join(shop, 'ai/memory')).find((name) => name.includes('0005'));
console.log(`\nIts decisions:\n${sectionOf(read(`ai/memory/${summary}`), 'Decisions taken (with why)')}`);

console.log(`\nThe work is uncommitted, for you to look at: git -C '${shop}' status
To set up a repository of your own, run \`epicycle init\` in it.`);
