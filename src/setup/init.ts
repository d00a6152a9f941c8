import { rmSync } from 'node:fs';
import { applyEdits } from '../base/atomic-write.js';
import { CONFIG_PATH, loadConfig } from '../base/config.js';
import { diskFiles } from '../base/disk-files.js';
import { type Files, withEdits } from '../base/files.js';
import { listedLayouts } from '../layouts/layouts.js';
import { layoutList } from './find-layouts.js';
import { fingerprint, type InitRecord, readRecord } from './init-record.js';
import { mcpInstructions, planMcpConfig } from './mcp-config.js';
import { type InitPlan, planInit } from './plan-init.js';
import { MOVE_THE_STEPS, upgradeInstruction } from './project-setup.js';
import { settingsFiles } from './settings-files.js';
import { type Setup, WORKFLOWS_FOLDER } from './setup.js';
import { isRepositoryTop, type SetupChoices, survey } from './survey.js';
import { exampleFiles, wantedFiles } from './wanted-files.js';
import { refusalOnGitHub } from './workflow-agents.js';
import { workflowsFor } from './workflows.js';

export interface InitOptions extends SetupChoices {
  /** Registers `epicycle mcp` for the repository's agents. */
  mcp?: boolean;
  force?: boolean;
  dryRun?: boolean;
  /** Asks the operator for the test command when none is found. Leave it out where nobody can answer. */
  askVerify?: (() => Promise<string>) | undefined;
}

export interface InitResult extends Omit<Setup, 'config' | 'verify' | 'actionRef'> {
  verify: string | null;
  actionRef: string | null;
  files: InitPlan['files'];
  warnings: string[];
  /** What the operator still has to do, in order. */
  nextSteps: string[];
}

/** The config's keys whose values differ from what `init` would write. */
function unsavedSettings({ config, ...setup }: Setup): string[] {
  const listed = listedLayouts(config);
  const settings = [
    ['epics-dir', setup.epicsDir, config['epics-dir']],
    ['out-dir', setup.outDir, config['out-dir']],
    ['trackers-dir', setup.trackersDir, config['trackers-dir']],
    ['layouts', layoutList(setup.layouts.length > 0 ? setup.layouts : listed), layoutList(listed)],
    ['converge.agent', setup.agent, config.converge.agent ?? setup.agent],
    ['converge.verify', setup.verify, config.converge.verify],
  ];
  return settings.filter(([, wanted, saved]) => wanted !== saved).map(([key, wanted]) => `\`${key}\` to \`${wanted}\``);
}

function warningsFor(root: string, setup: Setup, plan: InitPlan): string[] {
  const warnings: string[] = [];
  if (!isRepositoryTop(root)) {
    warnings.push('This folder is not the top of a git repository, and GitHub reads workflows only from there.');
  }
  if (!setup.verify) {
    warnings.push(
      `No test command was found, so a review alone approves a story. Set \`converge.verify\` in ${CONFIG_PATH}.`,
    );
  }
  const configState = plan.files.find(({ path }) => path === CONFIG_PATH)?.state ?? 'kept';
  const unsaved = configState === 'kept' ? unsavedSettings(setup) : [];
  if (unsaved.length > 0) warnings.push(`Your config was kept. In it, set ${unsaved.join(', ')}.`);
  return warnings;
}

/** An edited converge workflow from before there was a composite action holds the project's set-up steps itself. */
async function upgradeWarnings(files: Files, { config }: Setup, plan: InitPlan, record: InitRecord): Promise<string[]> {
  const path = `${WORKFLOWS_FOLDER}/${config.converge.workflow}`;
  const bytes = await files.read(path);
  if (!bytes || Buffer.from(bytes).includes('advance-epic')) return [];

  const state = plan.files.find((file) => file.path === path)?.state ?? 'kept';
  if (state === 'kept') {
    const limit = 'It still converges single stories, but cannot serve `/epic plan` or `/epic run`.';
    return [`${path} has your edits, so it was kept. ${limit} ${upgradeInstruction(path)}`];
  }

  const wasEdited = fingerprint(bytes) !== record.files.get(path);
  return wasEdited ? [`--force replaces your edits to ${path}, which \`git diff\` then shows. ${MOVE_THE_STEPS}`] : [];
}

/** Sets a repository up for Epicycle, or brings its set-up to this version. */
export async function init(root: string, options: InitOptions, env = process.env): Promise<InitResult> {
  const files = diskFiles(root);
  const record = await readRecord(files);
  const setup = await survey(files, record, options, env);
  setup.verify ??= (await options.askVerify?.())?.trim() || undefined;

  const settings = await settingsFiles(files, setup, options.agent !== undefined);
  // The workflows must suit the config as it will be, which may name another agent or no command any more.
  const request = { setup, record, force: options.force === true };
  const { edits } = await planInit(files, { ...request, wanted: settings });
  const config = await loadConfig(withEdits(files, edits));
  const wanted = { ...settings, ...wantedFiles({ ...setup, config }), ...(options.example ? exampleFiles(setup) : {}) };
  const plan = await planInit(files, { ...request, wanted });
  const mcp = options.mcp ? await planMcpConfig(files, request.force) : { files: [], edits: [] };
  const aboutUpgrade = await upgradeWarnings(files, setup, plan, record);
  if (!options.dryRun) {
    applyEdits(files, [...plan.edits, ...mcp.edits]);
    for (const { path, state } of plan.files) if (state === 'removed') rmSync(files.locate(path));
  }

  const refusal = refusalOnGitHub({ ...setup, config });
  const { config: _, ...found } = setup;
  return {
    ...found,
    verify: setup.verify ?? null,
    actionRef: setup.actionRef ?? null,
    files: [...plan.files, ...mcp.files],
    warnings: [
      ...warningsFor(root, setup, plan),
      ...aboutUpgrade,
      ...(refusal ? [`Note that ${refusal.message}. ${refusal.fix}`] : []),
    ],
    nextSteps: [
      `Commit these files, and merge them into ${setup.defaultBranch}.`,
      ...new Set(workflowsFor(setup).flatMap((workflow) => workflow.needs?.({ ...setup, config }) ?? [])),
      ...(options.mcp ? mcpInstructions(root) : []),
      'Comment `/epic plan` on an issue that says what to build, and `/epic run` on the pull request with its plan.',
    ],
  };
}
