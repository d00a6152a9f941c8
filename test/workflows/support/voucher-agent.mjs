// The --agent-command that plans and builds voucher-epic.mjs. Its argument is a file, to which it adds each turn.
import { execSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { ANSWER, PLAN, QUESTION, STORIES } from './voucher-epic.mjs';

const { EPICYCLE_PASS: pass, EPICYCLE_EPIC: epic, EPICYCLE_STORY: step, EPICYCLE_STORY_FILE: storyFile } = process.env;
const folder = `agent_coordination/epics/${epic}`;
const prompt = await text(process.stdin);

const CONFLICT_MARKERS = /^(<{7}|={7}|>{7}).*\n/gm;

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

const edit = (path, from, to) => write(path, readFileSync(path, 'utf8').replace(from, to));

function log(path, section, title, ...fields) {
  const heading = readFileSync(path, 'utf8').includes(`\n## ${section}\n`) ? '' : `\n## ${section}\n\n`;
  const lines = [`- ${new Date().toISOString().replace(/\.\d+/, '')} ${title}`, ...fields];
  appendFileSync(path, `${heading}${lines.join('\n  - ')}\n`);
}

const EVIDENCE = ['Risk lenses reviewed: rounding, bad input', 'Finding closure: none', 'Key findings: none'];

function draftPlan() {
  for (const [name, content] of Object.entries(PLAN)) write(`${folder}/${name}`, content);
}

function reviewPlan() {
  for (const { slug } of Object.values(STORIES)) {
    log(`${folder}/${slug}.md`, 'Plan Review Log', 'Plan review by the script', 'Verdict: approve', ...EVIDENCE);
  }
  edit(`${folder}/MASTER.md`, /🟡 PLAN DRAFT/gu, '🟢 PLAN APPROVED');
}

/** Returns the question, if it has one. */
function build() {
  if (step === '04' && !prompt.includes(ANSWER)) return QUESTION;

  const { write: files, rule } = STORIES[step];
  for (const [path, content] of Object.entries(files)) write(path, content);

  if (rule) {
    const rules = readFileSync('src/rules.js', 'utf8').replace(CONFLICT_MARKERS, '');
    write('src/rules.js', rules.includes(rule) ? rules : rules + rule);

    // The job's set-up failed on the conflict, if there was one.
    if (pass === 'resume') execSync('npm ci');
  }
  edit(`${folder}/MASTER.md`, new RegExp(`^(\\| ${step} \\|[^|]+\\|)[^|]+`, 'm'), '$1 🟣 IN REVIEW ');
}

function review() {
  log(storyFile, 'Review Log', 'Review by the script', 'Decision: approve', ...EVIDENCE);
}

appendFileSync(process.argv[2], `${JSON.stringify({ pass, step, prompt })}\n`);
const question = { 'plan-draft': draftPlan, 'plan-review': reviewPlan, claim: build, resume: build, review }[pass]();

console.log('## Research Events\n- None.');
if (question) console.log(`\n## Operator Question\n${question}`);
