// The two jobs of the converge workflow that an epic's run adds: one tests a commit, and the other lands it.
import { type Diagnosis, failure, warning } from './diagnosis.js';
import { upgradeInstruction, usesProjectSetup } from './project-setup.js';
import { PROJECT_SETUP_FOLDER } from './setup.js';
import { asWrites, type EpicycleUse, lackedWrites, stepOf, type WorkflowUse } from './workflow-steps.js';

const TO_ADVANCE = ['actions', 'contents', 'issues', 'pull-requests', 'statuses'];

const DEFAULT_TOKEN = /^\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\}$/;

/** What the job holds that a branch's code could use, each as words that follow "has". */
function privilegesOf({ writes, job }: EpicycleUse): string[] {
  const privileges = job.secrets.map((name) => `the secret ${name}`);
  if (job.hasEnvironment) privileges.push('an environment');

  if (!writes) privileges.push("whatever permissions the repository's default token has");
  else if (writes.includes('write-all')) privileges.push('`write-all`');
  else if (writes.length > 0) privileges.push(asWrites(writes));
  return privileges;
}

function checkVerifyJob(verify: EpicycleUse, agent: EpicycleUse | undefined, file: string): Diagnosis[] {
  const { line, job } = verify;
  const found: Diagnosis[] = [];

  const privileges = privilegesOf(verify);
  if (privileges.length > 0) {
    const message = `this step's job runs code that nobody has read yet, and has ${privileges.join(', ')}`;
    const fix = 'Give it `contents: read`, and nothing else that its tests can do without.';
    found.push(warning({ message, fix, file, line }));
  }

  const lacked = agent?.job.services.filter((service) => !job.services.includes(service)) ?? [];
  if (lacked.length > 0) {
    const message = `the agents' job has the service ${lacked.join(', ')}, and the job that verifies their work does not`;
    found.push(warning({ message, fix: 'Give both jobs the same `services`.', file, line }));
  }
  return found;
}

function checkAdvanceJob(advance: EpicycleUse, file: string): Diagnosis[] {
  const { line, token, job } = advance;
  const found: Diagnosis[] = [];

  const missing = lackedWrites(advance, TO_ADVANCE);
  if (missing.length > 0) {
    const message = `this step's job lacks ${asWrites(missing)}, so an epic's run cannot go on`;
    found.push(failure({ message, fix: "Add that to the job's `permissions`.", file, line }));
  }

  if (token && !DEFAULT_TOKEN.test(token)) {
    const message = 'with a token of its own, this step would start your other workflows on code that nobody has read';
    found.push(warning({ message, fix: 'Remove the input `token`.', file, line }));
  }

  if (usesProjectSetup(job)) {
    const message = "this step's job can write, and runs the project's set-up";
    found.push(warning({ message, fix: `Remove the step that uses ${PROJECT_SETUP_FOLDER}.`, file, line }));
  }
  return found;
}

export function checkEpicJobs(use: WorkflowUse, file: string): Diagnosis[] {
  const [verify, advance] = [stepOf(use, 'verify'), stepOf(use, 'advance-epic')];

  if (!verify && !advance) {
    const message = 'this workflow converges single stories only, so `/epic plan` and `/epic run` will be refused';
    return [warning({ message, fix: 'Run `epicycle init`. If it keeps your edited file, it says what to do.', file })];
  }
  if (!verify || !advance) {
    const message = `no step runs \`command: ${verify ? 'advance-epic' : 'verify'}\`, so \`/epic run\` can land no story`;
    return [failure({ message, fix: upgradeInstruction(file), file })];
  }

  return [...checkVerifyJob(verify, stepOf(use, 'converge'), file), ...checkAdvanceJob(advance, file)];
}
