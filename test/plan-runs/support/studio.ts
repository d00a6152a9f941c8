// A repository whose issue is an idea. The app handles its comments, and both jobs of a run are played in this process.
import { execFileSync } from 'node:child_process';
import { filesAt } from '../../../src/automation/events/remote-project.js';
import { parseRequest } from '../../../src/automation/jobs/request.js';
import { saveWork } from '../../../src/automation/jobs/save-work.js';
import { savePlanPatch } from '../../../src/automation/plans/save-plan.js';
import { manifestOf, resultArtifact, workArtifact } from '../../../src/automation/runs/protocol.js';
import { withDefaults } from '../../../src/base/config.js';
import { openPlans } from '../../../src/layouts/layouts.js';
import { gateStory } from '../../../src/plan/gate/gate.js';
import { CONVERGE_WORKFLOWS } from '../../../src/setup/converge-workflows.js';
import { shop } from '../../comments/shop.js';
import { loopReport, WORKFLOW } from '../../comments/shop-files.js';
import { play } from '../../converge/support/moves.mjs';
import { setupWith } from '../../jobs/support/jobs.js';
import { CODE, IDEA } from '../../planning/support/moves.js';
import { cleanEnv } from '../../support/environment.js';
import { clientOf } from '../../support/fake-github/for-test.js';

export const BRANCH = 'epicycle/plan/shop';

/** What the loop reports when it has accepted the plans of `steps`. */
export function planReport(steps = ['01', '02'], fields = {}) {
  const story = { epic: 'shop', story: '', slug: '', storyPath: '', trackerPath: '' };
  return loopReport({
    stories: steps.map((step) => ({ step, title: 'A story', plan: 'PLAN APPROVED', depends: [] })),
    trace: [{ cycle: 1, passes: ['plan-draft', 'plan-review'], outcome: 'approve', durationMs: 1000, costUsd: null }],
    next: { kind: 'build', story, fix: null },
    ...fields,
  });
}

export function stopped(fields = {}) {
  const { next } = planReport();
  const trace = [{ cycle: 1, passes: ['plan-draft'], outcome: 'stopped', durationMs: 1000, costUsd: null }];
  return planReport([], {
    result: 'STOPPED',
    reason: 'INTERRUPTED',
    trace,
    next: { ...next, kind: 'continue' },
    ...fields,
  });
}

export async function studio({ files = {}, rows = null, converge = {} } = {}) {
  const workflow = CONVERGE_WORKFLOWS[0].render(setupWith({}, { bot: true }));
  const site = await shop({ rows, converge, files: { ...CODE, [WORKFLOW]: workflow, ...files } });
  const { repo } = site;
  Object.assign(repo.threads.get(1), { title: 'Shop', body: IDEA, author: 'stranger' });

  /** The patch that `moves` make of a commit. */
  function patchOf(commit: string, moves: object[]) {
    const changed = {};
    const read = (path: string) => changed[path] ?? repo.read(path, commit) ?? '';
    for (const move of moves.flat())
      play(move, { read, write: (path, text) => Object.assign(changed, { [path]: text }) });

    const end = repo.git.commitFiles(commit, changed, 'Work', 'agent');
    return execFileSync('git', ['-C', repo.git.dir, 'diff', '--binary', '--full-index', commit, end], {
      env: cleanEnv(),
    });
  }

  /** The saving job, for an agent's job that claims `report` and leaves what `moves` do. Then the app reports. */
  async function save(
    moves: object[],
    report = planReport(),
    { patch = undefined, manifest = {}, conclusion = 'success' } = {},
  ) {
    const run = repo.runs.at(-1);
    const { commit } = run.inputs;
    repo.addArtifact(run.id, workArtifact(1), {
      'manifest.json': JSON.stringify(manifestOf({ base: commit, ...manifest })),
      'changes.patch': patch ?? patchOf(commit, moves),
      ...(report && { 'report.json': JSON.stringify(report) }),
    });

    const saved = await saveAgain(run);
    repo.addArtifact(run.id, resultArtifact(1), {
      'manifest.json': JSON.stringify(saved.manifest),
      ...(saved.report && { 'report.json': JSON.stringify(saved.report) }),
    });
    await site.completed(repo.finishRun(run.id, conclusion));
    return { ...saved, comment: site.posted('plan-report', Number(run.inputs.thread)).at(-1) };
  }

  function saveAgain(run) {
    repo.startJob(run.workflow, 'save');
    const project = { github: clientOf(repo, { token: repo.jobToken }) };
    const request = parseRequest(JSON.stringify(run.inputs));
    const order = { project, token: repo.jobToken, request, defaultBranch: 'main', run: { id: run.id, attempt: 1 } };
    return saveWork(order, savePlanPatch);
  }

  const plansOn = (branch: string) => openPlans(filesAt({ github: site.client() }, repo.tip(branch)), withDefaults());
  return {
    ...site,
    save,
    saveAgain,
    plansOn,
    inputs: () => repo.runs.at(-1).inputs,
    /** Whether the gate stops the story for its plan, by the files of the plan's branch alone. */
    async isHeldBack(story: string, epic = 'shop') {
      const { result } = await gateStory(plansOn(`epicycle/plan/${epic}`), { epic, story });
      return result.reason === 'PLAN_NOT_APPROVED';
    },
  };
}
