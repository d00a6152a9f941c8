// Stands in for a coding agent, so that the demo needs no key. It copies its plans and its code from prepared/.
// It is also a small example of the --agent-command protocol: prompt on stdin, progress on stderr, response on stdout.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

const { EPICYCLE_PASS: pass, EPICYCLE_EPIC: epic, EPICYCLE_STORY: step, EPICYCLE_STORY_FILE: story } = process.env;
const folder = `agent_coordination/epics/${epic}`;
const tracker = `${folder}/MASTER.md`;
const prompt = await text(process.stdin);

/** How long each story's passes take, so that there is time to watch the live board. */
const PAUSE_MS = { '01': 1600, '02': 900, '03': 600 };
const FINDING = "The link holds the reader's email, so anyone can guess it (A2).";
const DECISION = 'A share link holds a random token, because anyone could guess a link made from an email.';

const prepared = (name) => fileURLToPath(new URL(`prepared/${name}`, import.meta.url));
const now = () => new Date().toISOString().replace(/\.\d+/, '');

function edit(path, from, to) {
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

/** Adds lines to the end of a section, which is made if it is missing. */
function addTo(path, section, ...lines) {
  const heading = `\n## ${section}\n\n`;
  if (!readFileSync(path, 'utf8').includes(heading)) appendFileSync(path, heading);
  edit(path, new RegExp(`${heading}(?:.+\n)*`), (old) => `${old}${lines.join('\n')}\n`);
}

function setStatus(status) {
  edit(tracker, new RegExp(`^(\\| ${step} \\|[^|]+\\|)[^|]+`, 'm'), `$1 ${status} `);
}

/** Past decisions come from the prompt alone, so a plan has one only if Epicycle really recalled it. */
function draftPlan() {
  cpSync(prepared(epic), folder, { recursive: true });
  edit(tracker, '\n\n', `\n\nCreated: ${now().slice(0, 10)}\n\n`);

  for (const [, fact, source] of prompt.matchAll(/^- M\d+: (.*)\n {2}- Source: (.*)/gm)) {
    addTo(tracker, 'Past decisions', `- ${fact}`, `  - Source: ${source}`);
  }
}

function reviewPlan() {
  for (const name of readdirSync(folder).filter((file) => file.startsWith('story-'))) {
    addTo(
      `${folder}/${name}`,
      'Plan Review Log',
      `- ${now()} Plan review by the demo script`,
      '  - Verdict: approve',
      '  - Risk lenses reviewed: bad input, privacy',
      '  - Finding closure: none',
      '  - Key findings: none',
    );
  }
  edit(tracker, /🟡 PLAN DRAFT/gu, '🟢 PLAN APPROVED');
}

function writeCode(activity) {
  console.error(activity);
  cpSync(prepared(`${step}-${pass}`), '.', { recursive: true });
  addTo(story, 'Progress Log', `- ${now()} ${activity}.`);
  setStatus('🟣 IN REVIEW');
}

function claim() {
  addTo(story, 'Active Claim', `- Claimed at: ${now()}`, '- Claimed by: the demo script');
  writeCode('Writing the code and its tests');
}

function resume() {
  addTo(story, 'Locked Decisions', `- ${DECISION}`);
  writeCode('Fixing what the review rejected');
}

/** Tries the code as it is now, so that the verdict depends on the work. */
async function linkShowsEmail() {
  if (!existsSync('src/share-link.js')) return false;

  const { linkFor } = await import(pathToFileURL(resolve('src/share-link.js')));
  return linkFor('reader@example.com').includes('reader@example.com');
}

async function review() {
  console.error('Trying the code against the story');
  const isFaulty = await linkShowsEmail();
  const wasFixed = !isFaulty && readFileSync(story, 'utf8').includes(FINDING);

  addTo(
    story,
    'Review Log',
    `- ${now()} Review by the demo script`,
    `  - Decision: ${isFaulty ? 'request_changes' : 'approve'}`,
    '  - Risk lenses reviewed: bad input, privacy',
    `  - Finding closure: ${wasFixed ? 'The link is now a random token.' : 'none'}`,
    `  - Key findings: ${isFaulty ? `${FINDING} Sources: \`src/share-link.js:1\`` : 'none'}`,
  );
  if (isFaulty) setStatus('🔄 IN PROGRESS');
}

const PASSES = { 'plan-draft': draftPlan, 'plan-review': reviewPlan, claim, resume, review };
await PASSES[pass]();
await sleep(PAUSE_MS[step] ?? 0);
console.log('## Research Events\n- None.');
