// A layout's scene on the fake GitHub, with the check, the merge job and the comment handler run in this process.
import { checkPull } from '../../src/automation/events/check-pull.js';
import { mergesOfPush } from '../../src/automation/events/merges.js';
import { recordMerge } from '../../src/automation/events/record-merge.js';
import { UPDATES } from '../../src/automation/events/rolling-branch.js';
import { memoryFiles } from '../../src/base/files.js';
import { commitFiles } from '../../src/github/commit-files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { gateStory } from '../../src/plan/gate/gate.js';
import { storyBranch } from '../../src/plan/story-names.js';
import { shop } from '../comments/shop.js';
import { clientOf } from '../support/fake-github/for-test.js';
import { reviewEntry } from '../support/tracker-fixtures.js';
import { runMessage } from '../support/trailers.js';
import { type Edit, SCENES } from './scenes.js';

const OPTIONS = { overrides: {}, env: {}, dryRun: false, runUrl: 'https://github.example/run' };
export const CODE = { 'src/wishlist.js': 'export const remove = (id) => id;\n' };
export const APPROVED_JOURNAL = `# A story\n\nStatus: IN REVIEW\n\n## Review Log\n${reviewEntry()}\n`;

/** The files of `tree` that the edits change. */
export function edited(tree: Record<string, string>, ...edits: Edit[]) {
  const files = {};
  for (const [path, from, to] of edits) files[path] = (files[path] ?? tree[path]).replace(new RegExp(from, 'g'), to);
  return files;
}

export async function onGitHub(layout: string, { config = {}, files = {} } = {}) {
  const scene = SCENES[layout];
  const { epic, step, tree } = scene;
  const settings = { layouts: [layout], 'close-on-merge': true, 'require-approval': true, ...config };
  const site = await shop({
    rows: null,
    files: { ...tree, '.github/epicycle.yml': JSON.stringify(settings), ...files },
  });
  const { repo } = site;

  const writer = () => ({ github: clientOf(repo, { token: repo.token('write-all') }) });
  const plansOf = (source) => openPlans(source, { 'trackers-dir': 'trackers', layouts: [layout] });
  const { story } = await gateStory(plansOf(memoryFiles(tree)), { epic, story: step });
  const branch = storyBranch({ epic, slug: story.slug });

  /** A pull request with the work of a run that ended for `reason`. A null `journal` is one that was never written. */
  function openRun({
    head = branch,
    journal = APPROVED_JOURNAL,
    edits = [scene.tickOwn],
    reason = 'APPROVED',
    ...run
  } = {}) {
    const message = runMessage({ story: journal ?? '', code: CODE, epic, step, slug: story.slug, reason, ...run });
    repo.commit(head, { ...CODE, ...edited(tree, ...edits), ...(journal && { [story.path]: journal }) }, { message });
    return repo.openPull({ head }).number;
  }

  function check(number: number) {
    const { head, headSha, baseSha } = repo.threads.get(number);
    const [project, merge] = [writer(), repo.testMerge(number)];
    const pull = { number, isRerun: false };
    const candidate = { base: baseSha, merge, head: headSha, pullHead: headSha, headBranch: head, pull };
    return checkPull({ ...project, checkout: commitFiles(project.github, merge) }, candidate, OPTIONS);
  }

  /** Runs the merge job for the commit `after`. */
  async function record(after: string) {
    const project = writer();
    const merges = await mergesOfPush(project.github, 'main', after, new Set([after]));
    return recordMerge(project, merges, { branch: 'main', mode: 'push', rolling: UPDATES }, OPTIONS);
  }

  return {
    ...site,
    story,
    branch,
    openRun,
    check,
    record,
    merge: (number: number, how = {}) => record(repo.mergePull(number, how).after),
    lastComment: (number: number) => repo.comments(number).at(-1)?.body,
    fieldValue: (ref = 'main') => new RegExp(scene.field.pattern).exec(repo.read(scene.field.path, ref))?.[0],
    /** By the files alone. */
    async statusAt(ref = 'main') {
      const plans = plansOf(commitFiles(writer().github, repo.tip(ref)));
      return (await gateStory(plans, { epic, story: step })).result.status;
    },
  };
}
