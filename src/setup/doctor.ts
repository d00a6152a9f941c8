import { CONFIG_PATH } from '../base/config.js';
import { type DiskFiles, diskFiles } from '../base/disk-files.js';
import { EpicycleError } from '../base/errors.js';
import { count } from '../base/text.js';
import { lazyRecords } from '../engine/records/lazy-runs.js';
import { openPlans } from '../layouts/layouts.js';
import { checkPlan } from '../layouts/planning.js';
import { audit } from '../memory/audit/audit.js';
import { readIndex } from '../memory/index/index-file.js';
import { memorySettings } from '../memory/settings.js';
import type { Plans } from '../plan/plans.js';
import type { Problem } from '../plan/problem.js';
import { loadBoard, type StatusBoard } from '../plan/status-board/status-board.js';
import { checkAgents } from './check-agents.js';
import { checkLayouts } from './check-layouts.js';
import { checkRecords } from './check-records.js';
import { checkWorkflows } from './check-workflows.js';
import { type Diagnosis, failure, ok, orWell, warning } from './diagnosis.js';
import { findFolders } from './find-folders.js';
import { readRecord } from './init-record.js';
import type { Setup } from './setup.js';
import { survey } from './survey.js';

type Check = (files: DiskFiles, setup: Setup, env: NodeJS.ProcessEnv) => Promise<Diagnosis[]>;

const checkConfig: Check = async (files, { config, verify }) => {
  const named = Object.entries(config.converge.instructions).map(([pass, path]) => [
    `converge.instructions.${pass}`,
    path,
  ]);
  const problems: Diagnosis[] = [];
  for (const [key, path = ''] of named) {
    if (await files.kind(path)) continue;
    problems.push(
      failure({ message: `\`${key}\` names ${path}, which does not exist`, fix: 'Add the file, or remove the key.' }),
    );
  }
  if (!config.converge.verify) {
    const fix = `In ${CONFIG_PATH}, set \`converge.verify\` to ${verify ? `\`${verify}\`` : 'the command that runs the tests'}.`;
    problems.push(warning({ message: 'no test command is set, so a review alone approves a story', fix }));
  }
  return orWell(problems, 'the settings are valid');
};

const checkFolders: Check = async (files, { config, layouts }) => {
  const found = await findFolders(files);
  const problems: Diagnosis[] = [];
  for (const [key, candidates = []] of [
    ['epics-dir', found.epics],
    ['trackers-dir', found.trackers],
    ['out-dir'],
  ] as const) {
    const folder = config[key];
    const [elsewhere] = candidates;
    if ((await files.kind(folder)) === 'file') {
      problems.push(
        failure({ message: `\`${key}\` is ${folder}, which is a file`, fix: `Name a folder in ${CONFIG_PATH}.` }),
      );
    } else if (elsewhere && !(await files.list(folder)).some(({ kind }) => kind === 'directory')) {
      const message = `\`${key}\` is ${folder}, which holds nothing, while ${elsewhere} does`;
      problems.push(failure({ message, fix: `Set \`${key}: ${elsewhere}\` in ${CONFIG_PATH}.` }));
    }
  }

  const hasFolder = (await files.kind(config['epics-dir'])) ?? (await files.kind(config['trackers-dir']));
  const usesOtherTool = layouts.some((layout) => layout !== 'tracker');
  if (problems.length === 0 && !hasFolder) {
    if (usesOtherTool) return [ok(`summaries in ${config['out-dir']}`)];

    problems.push(
      warning({ message: 'there is no epic or tracker yet', fix: '`epicycle init --example` adds one to learn from.' }),
    );
  }
  return orWell(problems, `epics in ${config['epics-dir']}, trackers in ${config['trackers-dir']}`);
};

const problemKey = ({ file, line, message }: Problem): string => `${file}:${line}:${message}`;

/** The board's problems, and then as warnings those that only `epicycle plan --check` finds. */
async function diagnosePlans(plans: Plans, { epics, problems }: StatusBoard): Promise<Diagnosis[]> {
  const found: Problem[][] = [];
  for (const { epic, done } of epics) if (done < epic.stories.length) found.push(await checkPlan(plans, epic));

  const checked = new Map(found.flat().map((problem) => [problemKey(problem), problem]));
  const onBoard = problems.map((problem) => {
    const fix = problem.fix ?? checked.get(problemKey(problem))?.fix ?? 'Make the two agree.';
    return (problem.severity === 'error' ? failure : warning)({ ...problem, fix });
  });

  for (const problem of problems) checked.delete(problemKey(problem));
  return [...onBoard, ...[...checked.values()].map((problem) => warning(problem))];
}

const checkTrackers: Check = async (files, { config }, env) => {
  const records = lazyRecords(files.root, env);
  const plans = openPlans(files, config, records);
  const board = await loadBoard(plans, undefined, { runs: records.runs });
  const { epics } = board;
  const stories = epics.flatMap((epic) => epic.stories);
  const noun = epics.every(({ epic }) => epic.layout === 'tracker') ? 'tracker' : 'epic';

  return orWell(
    await diagnosePlans(plans, board),
    `${count(epics.length, noun)} with ${count(stories.length, 'story', 'stories')}`,
  );
};

/** The memory workflow mends these by itself. */
const SELF_MENDING = new Set(['SUMMARY_MISSING', 'SUMMARY_STALE']);

const checkIndex: Check = async (files, { config }, env) => {
  const findings = await audit(files, { ...memorySettings(config), records: lazyRecords(files.root, env) });
  const entries = (await readIndex(files, config['out-dir']))?.entries ?? [];
  return orWell(
    findings.map(({ code, epicId, message, fix, file, line }) =>
      (SELF_MENDING.has(code) ? warning : failure)({
        message: `${epicId}: ${message}`,
        fix,
        file,
        line: line ?? undefined,
      }),
    ),
    `${count(entries.length, 'summary', 'summaries')} in ${config['out-dir']}`,
  );
};

const CHECKS = {
  config: checkConfig,
  folders: checkFolders,
  layouts: checkLayouts,
  trackers: checkTrackers,
  records: checkRecords,
  index: checkIndex,
  agent: checkAgents,
  workflows: checkWorkflows,
} satisfies Record<string, Check>;

export interface Checked extends Diagnosis {
  check: keyof typeof CHECKS;
}

function asFailure(error: unknown): Diagnosis[] {
  if (error instanceof EpicycleError) return [failure(error)];
  throw error;
}

/** Checks a repository's set-up, and changes nothing. All checks rest on the config, so a bad one is all it reports. */
export async function doctor(root: string, env = process.env): Promise<Checked[]> {
  const files = diskFiles(root);
  const setup = await readRecord(files)
    .then((record) => survey(files, record, {}, env))
    .catch(asFailure);
  if (Array.isArray(setup)) return setup.map((diagnosis) => ({ check: 'config', ...diagnosis }));
  const results: Checked[] = [];
  for (const check of Object.keys(CHECKS) as Checked['check'][]) {
    for (const diagnosis of await CHECKS[check](files, setup, env).catch(asFailure))
      results.push({ check, ...diagnosis });
  }
  return results;
}
