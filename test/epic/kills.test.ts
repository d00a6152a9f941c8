// The built command, with a `git` on its PATH that kills it or fails at one of its steps.
import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toolsPath } from '../support/environment.js';
import { workspace } from '../support/workspace.js';
import { BRANCH, EPIC, outcomes, rowsOf, shopForCli } from './support/epic.js';

/** There are well over a hundred steps, so one is drawn. EPICYCLE_EVERY_STEP takes all whose command matches it. */
const EVERY = process.env.EPICYCLE_EVERY_STEP;
const DRAWN = 1;

const FAULTS = {
  'a kill': 'kill -s KILL $PPID; exit 1',
  'a full disk': 'echo "fatal: unable to write: No space left on device" >&2; exit 128',
};

function faultyGit(fault: string) {
  const real = join(toolsPath(), 'git');
  const script = `#!/bin/sh\nlog="\${0%/*}/steps"\necho "$*" >>"$log"\nif [ "$(wc -l <"$log")" -ge "$FAULT_AT" ]; then ${fault}; fi\nexec '${real}' "$@"\n`;
  const bin = workspace({ git: script });
  chmodSync(bin.path('git'), 0o755);

  return {
    steps: () => bin.read('steps').trimEnd().split('\n'),
    envFor(step: number) {
      bin.write({ steps: '' });
      return { PATH: `${bin.root}:${toolsPath()}`, FAULT_AT: String(step) };
    },
  };
}

/** Returns a function that puts the folders back as they are now. Worktrees know their paths, so those must stay. */
function keep(...folders: string[]) {
  const kept = workspace();
  const sh = (line: string) => execFileSync('sh', ['-c', line]);
  for (const [n, folder] of folders.entries()) sh(`cp -a '${folder}' '${kept.root}/${n}'`);
  return () =>
    sh(folders.map((folder, n) => `rm -rf '${folder}' && cp -a '${kept.root}/${n}' '${folder}'`).join(' && '));
}

const RUN = ['run', 'shop', '--json', '--setup', 'echo built > built.txt'];

const SCENES = {
  'a new story': async () => ({ shop: shopForCli(rowsOf('none')), passes: ['01 claim', '01 review'] }),

  async 'a stuck story that conflicts with a base that has moved'() {
    const scripts = { '02-review.sh': 'exit 1', '02-resume.sh': 'echo mended > src/02.txt' };
    const shop = shopForCli(rowsOf('none', 'none'), { scripts });
    await shop.cli(RUN);
    shop.commit({ 'src/02.txt': 'from the base\n' });
    shop.agent.write({ '02-review.sh': '', passes: '' });
    return { shop, passes: ['02 resume', '02 review'] };
  },
};

test.each([
  ['a kill', 'a new story'],
  ['a kill', 'a stuck story that conflicts with a base that has moved'],
  ['a full disk', 'a new story'],
])(
  'after %s at a git step of %s, the same command finishes the epic',
  { timeout: EVERY ? 3_600_000 : 180_000 },
  async (fault, scene) => {
    const { shop, passes } = await SCENES[scene]();
    const git = faultyGit(FAULTS[fault]);
    const reset = keep(shop.root, shop.home.root, shop.agent.root);
    const code = () => shop.git('ls-tree', '-r', BRANCH).replace(/^.*\t(agent_coordination|ai)\/.*\n?/gm, '');

    await shop.startCli(RUN, { env: git.envFor(1e6) });
    const expected = { subjects: shop.subjects(), code: code(), checkout: shop.snapshot() };
    expect(shop.passes()).toEqual(passes);

    const steps = [...git.steps().entries()];
    const chosen = EVERY
      ? steps.filter(([, command]) => new RegExp(EVERY).test(command))
      : fc.sample(fc.constantFrom(...steps), DRAWN);
    if (EVERY) console.info(`${chosen.length} of ${steps.length} steps`);

    for (const [index, command] of chosen) {
      const where = `step ${index + 1}: git ${command}`;
      reset();
      const { stdout, stderr } = await shop.startCli(RUN, { env: git.envFor(index + 1) });
      expect.soft(stdout + stderr, where).not.toMatch(/INTERNAL_ERROR|^\s+at /m);

      const report = JSON.parse((await shop.cli(RUN)).stdout);
      expect.soft(report.result, `${where}\n${JSON.stringify(report.error ?? outcomes(report))}`).toBe('COMPLETE');
      expect.soft({ subjects: shop.subjects(), code: code(), checkout: shop.snapshot() }, where).toEqual(expected);
      expect.soft(shop.passes(), where).toEqual(passes);
      expect.soft([shop.worktrees(), shop.git('branch', '--list', 'epicycle/wip/*')], where).toEqual([[], '']);
    }
  },
);

test('a disk that fills up as a story lands is named, and the story keeps its approval', async () => {
  const shop = shopForCli(rowsOf('none'));
  const git = faultyGit(`case "$*" in *landing*write-tree*) ${FAULTS['a full disk']};; esac`);

  const { nextAction } = JSON.parse((await shop.startCli(RUN, { env: git.envFor(1) })).stdout);
  expect(nextAction).toBe('The disk is full. Free some space, then run the command again.');

  expect(outcomes(JSON.parse((await shop.cli(RUN)).stdout))).toEqual(['landed']);
  expect(shop.passes()).toEqual(['01 claim', '01 review']);
});

/** Runs an epic of one story, whose review begins with `script`, and kills the run at its first git step after that. */
async function killedAfterReview(script = '') {
  const shop = shopForCli(rowsOf('none'), { scripts: { 'review.sh': script } });
  const git = faultyGit(`if grep -q review '${shop.agent.path('passes')}'; then ${FAULTS['a kill']}; fi`);
  await shop.startCli(['run', 'shop'], { env: git.envFor(1) });

  expect([shop.passes(), shop.subjects()]).toEqual([['01 claim', '01 review'], []]);
  return shop;
}

test('a review that had ended at a kill is not bought again, unless what it judged has changed', async () => {
  const shop = await killedAfterReview();
  const reset = keep(shop.root, shop.home.root);
  const worktree = shop.worktrees().find((path) => path.includes('story-01'));
  const story = `${EPIC}/story-01.md`;
  const append = (path: string, text: string) => appendFileSync(join(worktree, path), text);
  const replan = () => shop.commit({ [story]: shop.read(story).replace('\n', '\n\nIn euros.\n') });

  const cases = [
    ['other code on the base', () => shop.commit({ 'other.txt': 'new\n' }), ['landed']],
    ['its code', () => append('src/01.txt', 'more\n'), ['stuck OVERSTEP']],
    ['its entry', () => append(story, '  - Key findings: none\n'), ['review', 'landed']],
    ['its plan', replan, ['review', 'landed']],
  ] as const;

  for (const [what, change, expected] of cases) {
    reset();
    change();
    const report = await shop.runEpic();
    const passes = shop.turns.splice(0).map(({ pass }) => pass);
    expect([...passes, ...outcomes(report)], what).toEqual(expected);
  }
});

test('a review that had ended at a kill approves nothing if it overstepped, even once that is accepted', async () => {
  const shop = await killedAfterReview(`sed -i.old 's/^- A1.*/- A1: Anything./' "$EPICYCLE_STORY_FILE"`);

  expect(outcomes(await shop.runEpic({ 'accept-changes': true }))).toEqual(['landed']);
  expect(shop.turns.map(({ pass }) => pass)).toEqual(['review']);
});
