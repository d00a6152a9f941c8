import { CLI, medians, node, scratch } from '../harness.mjs';
import { peerBin } from '../peers.mjs';

const CHANGES = 1000;
const TASKS = 14;
const WORK = '`status`, 1,000 OpenSpec changes';

function change(number) {
  const folder = `openspec/changes/add-part-${number}`;
  const ticked = number % (TASKS + 1);
  const task = (_, index) => `- [${index < ticked ? 'x' : ' '}] 1.${index + 1} Show the total of ${index + 1} books\n`;

  return {
    [`${folder}/.openspec.yaml`]: 'schema: spec-driven\n',
    [`${folder}/proposal.md`]: `## Why\n\nReaders should see what they pay in part ${number}.\n`,
    [`${folder}/design.md`]: '## Decisions\n\n### Decision 1: Round once\n',
    [`${folder}/specs/totals/spec.md`]: '## ADDED Requirements\n\n### Requirement: Total\nThe shop SHALL show it.\n',
    [`${folder}/tasks.md`]: `## 1. Totals\n\n${Array.from({ length: TASKS }, task).join('')}`,
  };
}

/** A listing that leaves tasks out is not a measurement. */
function expectAll(name, { stdout }) {
  const data = JSON.parse(stdout);
  const counted = (data.changes ?? data).reduce((sum, each) => sum + (each.totalTasks ?? each.tasks.total), 0);
  if (counted !== CHANGES * TASKS) throw new Error(`${name} counted ${counted} of ${CHANGES * TASKS} tasks`);
}

export default async function measure() {
  let openspec;
  try {
    openspec = peerBin('@fission-ai/openspec', '1.13.2', 'openspec');
  } catch {
    return [{ work: WORK, skipped: 'npm could not install @fission-ai/openspec' }];
  }

  const tree = Object.assign({}, ...Array.from({ length: CHANGES }, (_, index) => change(index + 1)));
  const options = { cwd: scratch(tree), env: { HOME: scratch(), OPENSPEC_TELEMETRY: '0' } };
  const jobs = {
    ours: () => node([CLI, 'status', '--json'], options),
    theirs: () => node([openspec, 'list', '--json'], options),
  };
  for (const [name, job] of Object.entries(jobs)) expectAll(name, job());

  const time = await medians(jobs);
  return [{ work: WORK, measured: time.ours / time.theirs, limit: 0.5, unit: '× `openspec list --json`' }];
}
