// `npm run demo`: an epic's whole life, from an idea to a later plan that recalls it. It needs only Node and git.
import { epicycle, git, openShop, read, shop } from './shop.mjs';

const EPICS = 'agent_coordination/epics';
const BRANCH = 'epicycle/epic/wish-lists';

const hasColor = process.stdout.isTTY && !process.env.NO_COLOR;
const styled = (code, text) => (hasColor ? `\u001B[${code}m${text}\u001B[0m` : text);
const quoted = (arg) => (arg.includes(' ') ? `'${arg}'` : arg);

const heading = (text) => console.log(`\n${styled('1;35', text)}`);
const command = (program, args) => console.log(styled('1', `$ ${program} ${args.map(quoted).join(' ')}`));
const linesMatching = (text, pattern) => text.split('\n').filter((line) => pattern.test(line));

/** The lines of a `## ` section. */
function sectionOf(text, title) {
  const [, after = 'None.'] = text.split(`\n## ${title}\n`);
  return after.split('\n## ')[0].trim();
}

function showGit(...args) {
  command('git', args);
  process.stdout.write(git(args));
}

function plan(epic, idea) {
  const args = ['plan', epic, '--idea', idea];
  command('epicycle', args);
  console.log(sectionOf(epicycle(args).stdout, 'Stories'));
}

/** A terminal gets the live board. Anywhere else, the progress is cut to how each pass ended. */
function run(epic) {
  command('epicycle', ['run', epic]);
  const { stdout, stderr } = epicycle(['run', epic], { isLive: process.stderr.isTTY });

  if (stderr) console.log(`${linesMatching(stderr, /(claim|review|resume) ->|landed:/).join('\n')}\n`);
  console.log(stdout.split('\n\nNext action:')[0]);
}

console.log(`The agent in this demo is a script, not a model: its plans and code were written beforehand.
The commands, the tests and git are real, in a copy of examples/bookshop. Long output is cut.`);
openShop();

heading('1. An idea becomes a plan, which a second agent reviews');
plan('wish-lists', 'A reader can keep a wish list, and share it');
showGit('add', '--all');
showGit('commit', '--quiet', '--message', 'Plan wish-lists');

heading('2. Stories are built side by side. Each must pass the tests and a fresh review');
run('wish-lists');

heading('3. You merge one branch, with a commit for each story');
showGit('merge', '--quiet', BRANCH);
showGit('log', '--oneline', '--max-count=4');

heading('4. Story 02 was rejected once. Its file keeps both reviews');
const reviews = sectionOf(read(`${EPICS}/wish-lists/story-02-link.md`), 'Review Log');
console.log(linesMatching(reviews, /Decision:|(Key findings|Finding closure): (?!none)/).join('\n'));

heading("5. The epic's summary keeps what was decided, and why");
console.log(sectionOf(read('ai/memory/epic-wish-lists-summary.md'), 'Decisions taken (with why)'));

heading('6. A later plan recalls the decision that bears on it');
plan('order-tracking', 'A reader can share a link to an order, which nobody can guess');
console.log("\nEpicycle put this in the planner's prompt, and the planner copied it into the plan:");
console.log(sectionOf(read(`${EPICS}/order-tracking/MASTER.md`), 'Past decisions'));

console.log(`\nThe repository is yours to look at, or to delete: ${shop}`);
