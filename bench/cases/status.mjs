import { CLI, medians, node, run, scratch } from '../harness.mjs';
import { peerBin } from '../peers.mjs';
import { EPIC, filled, master, story } from '../tracker-data.mjs';

const STORIES = 1000;
const BYTES = 4000;
const WORK = '`status`, 1,000 stories of 4 KB';
const STATUSES = ['✅ DONE', '⚪ TODO', '🔄 IN PROGRESS', '🟣 IN REVIEW', '🔵 IN PR'];

function spec(step) {
  const requirement = (index) => `### Requirement: Total of ${index} books
The shop SHALL show one total for an order of ${index} books in part ${step}, with tax and postage included.

#### Scenario: The order is placed
- **WHEN** a reader orders ${index} books
- **THEN** the total is rounded once

`;
  return filled(
    `# Part ${step}\n\n## Purpose\n\nReaders see what they pay.\n\n## Requirements\n\n`,
    requirement,
    BYTES,
  );
}

/** In a repository, `status` also asks git for the runs of the stories that are in review. */
function committed(cwd) {
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0'];
  for (const args of [
    ['init', '--quiet'],
    ['add', '--all'],
    [...identity, 'commit', '--quiet', '-m', 'Plan'],
  ]) {
    run('git', args, { cwd });
  }
  return cwd;
}

/** A listing that leaves items out is not a measurement. */
function expectAll(name, { stdout }) {
  const data = JSON.parse(stdout);
  const { length } = data.specs ?? data;
  if (length !== STORIES) throw new Error(`${name} listed ${length} of ${STORIES}`);
}

export default async function measure() {
  let openspec;
  try {
    openspec = peerBin('@fission-ai/openspec', '1.13.2', 'openspec');
  } catch {
    return [{ work: WORK, skipped: 'npm could not install @fission-ai/openspec' }];
  }
  const statusOf = (step) => STATUSES[step % STATUSES.length];
  const tree = { [`${EPIC}/MASTER.md`]: master(STORIES, statusOf) };
  for (let step = 1; step <= STORIES; step++) {
    tree[`${EPIC}/story-${step}.md`] = story(step, BYTES, { started: statusOf(step) !== '⚪ TODO' });
    tree[`openspec/specs/part-${step}/spec.md`] = spec(step);
  }
  const env = { HOME: scratch(), OPENSPEC_TELEMETRY: '0' };
  const [options, inGit] = [scratch(tree), committed(scratch(tree))].map((cwd) => ({ cwd, env }));
  const jobs = {
    ours: () => node([CLI, 'status', '--json'], options),
    oursInGit: () => node([CLI, 'status', '--json'], { ...inGit, env: { ...env, PATH: process.env.PATH } }),
    theirs: () => node([openspec, 'list', '--specs', '--json'], options),
  };
  for (const [name, job] of Object.entries(jobs)) expectAll(name, job());

  const time = await medians(jobs);
  const against = { limit: 0.5, unit: '× `openspec list --specs --json`' };
  return [
    { work: WORK, measured: time.ours / time.theirs, ...against },
    { work: `${WORK}, in a git repository`, measured: time.oursInGit / time.theirs, ...against },
  ];
}
