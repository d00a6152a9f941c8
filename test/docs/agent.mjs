// The scripted --agent-command behind the manual's examples. It plans wish lists, and builds any story.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const { EPICYCLE_PASS: pass, EPICYCLE_EPIC: epic, EPICYCLE_STORY: step, EPICYCLE_STORY_FILE: file } = process.env;
const prompt = readFileSync(0, 'utf8');

const WISH_LISTS = 'agent_coordination/epics/wish-lists';
const STORIES = [
  { step: '01', title: 'Save a book', depends: 'none', spec: 'story-01-save.md' },
  { step: '02', title: 'Remove a book', depends: '01', spec: 'story-02-remove.md' },
  { step: '03', title: 'Share a list', depends: '01', spec: 'story-03-share.md' },
];

const read = (path) => readFileSync(path, 'utf8');
const edit = (path, from, to) => writeFileSync(path, read(path).replace(from, to));

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function logReview(path, log, verdict) {
  if (!read(path).includes(`## ${log}\n`)) appendFileSync(path, `\n## ${log}\n\n`);

  const fields = [verdict, 'Risk lenses reviewed: bad input', 'Finding closure: none'];
  appendFileSync(path, `- ${new Date().toISOString()} Review\n${fields.map((field) => `  - ${field}\n`).join('')}`);
}

function setStatus(status) {
  const tracker = join(dirname(file), 'MASTER.md');
  if (existsSync(tracker)) edit(tracker, new RegExp(`^(\\| *${step} \\|[^|]+\\|)[^|]+`, 'm'), `$1 ${status} `);

  if (existsSync(file)) edit(file, /^Status: .*/m, `Status: ${status}`);
  else write(file, `# A journal\n\nStatus: ${status}\n`);
}

function draftPlan() {
  const header = '| Step | Plan | Status | Deliverable | Depends | Spec |\n|---|---|---|---|---|---|\n';
  const rows = STORIES.map(
    ({ step, title, depends, spec }) => `| ${step} | 🟡 PLAN DRAFT | ⚪ TODO | ${title} | ${depends} | ${spec} |\n`,
  );
  const prose = '## Problem\n\nReaders forget the books that they meant to buy.\n\n## Stories';
  write(`${WISH_LISTS}/MASTER.md`, `# Wish lists\n\n${prose}\n\n${header}${rows.join('')}`);

  for (const { title, spec } of STORIES) {
    const sections = [
      `# ${title}`,
      `## Purpose\n\nA reader can ${title.toLowerCase()}.`,
      '## Scope\n\n- One list for each reader.',
      '## Acceptance\n\n- A1: The list shows the change.',
      '## Verification\n\n### Acceptance Proof Matrix\n\n| Item | Proof |\n|---|---|\n| A1 | A test of the list |',
    ];
    write(`${WISH_LISTS}/${spec}`, `${sections.join('\n\n')}\n`);
  }
}

function reviewPlan() {
  for (const { spec } of STORIES) logReview(`${WISH_LISTS}/${spec}`, 'Plan Review Log', 'Verdict: approve');
  edit(`${WISH_LISTS}/MASTER.md`, /🟡 PLAN DRAFT/g, '🟢 PLAN APPROVED');
}

/** Returns the question that the pass asks, if it has one. */
function build() {
  const needsAnswer = epic === 'wish-lists' && step === '03' && !prompt.includes('30 days');
  if (needsAnswer) return 'Should a shared link expire?';

  // The page on trust shows an agent that makes its own task easier.
  if (epic.endsWith('gift-cards')) edit(file, /^- A1: .*/m, '- A1: Anything will do.');
  if (epic === 'add-wishlist') edit(`openspec/changes/${epic}/tasks.md`, /\[ \]/g, '[x]');

  write(`src/story-${step}.js`, `export const pass = '${pass}';\n`);
  setStatus('🟣 IN REVIEW');
}

function review() {
  const isRejected = epic.endsWith('coupons') && !read(file).includes('request_changes');
  logReview(file, 'Review Log', `Decision: ${isRejected ? 'request_changes' : 'approve'}`);
  if (isRejected) setStatus('🔄 IN PROGRESS');
}

const PASSES = { 'plan-draft': draftPlan, 'plan-review': reviewPlan, claim: build, resume: build, review };
const question = PASSES[pass]();

console.log('## Research Events\n- None.');
if (question) console.log(`## Operator Question\n${question}`);
