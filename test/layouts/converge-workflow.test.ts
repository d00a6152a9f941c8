// The converge workflow's jobs on another tool's plan, each run as the built Action.
import { describe, expect, test } from 'vitest';
import { checkOut } from '../events/scenes.js';
import { shop } from '../jobs/support/jobs.js';
import { runAction } from '../support/run-action.js';
import { workspace } from '../support/workspace.js';
import { APPROVED_JOURNAL, edited } from './on-github.js';
import { APPROVE, build, MEND, REJECT, SCENES } from './scenes.js';

const AGENT = new URL('./journal-agent.mjs', import.meta.url).pathname;

/** These take seconds each, so one layout with a status field and one with only boxes stand for the rest. */
const scenes = Object.entries(SCENES);
const chosen = [scenes.find(([, { field }]) => field), scenes.findLast(([, { field }]) => !field)];

async function siteOf(layout, { tree }, moves) {
  const script = workspace({ 'moves.json': JSON.stringify(moves) });
  const converge = { 'agent-command': `node '${AGENT}' '${script.root}'` };
  const config = { layouts: [layout], 'close-on-merge': true, 'require-approval': true, converge };
  const site = await shop({ files: { ...tree, '.github/epicycle.yml': JSON.stringify(config) } });
  const { repo } = site;

  return {
    ...site,
    async run(command) {
      const jobs = await site.ask(command);
      await jobs.restore();
      const { outputs } = await jobs.converge();
      await jobs.finish();
      return outputs;
    },
    act: (event, inputs = {}) =>
      runAction(checkOut(repo, event.sha).root, {
        event,
        env: { ...repo.env(), GITHUB_SHA: event.sha, GITHUB_REF: event.ref },
        inputs: { token: repo.token('write-all'), ...inputs },
      }),
  };
}

describe.each(chosen)('in the layout %s', (layout, scene) => {
  const { epic, step, field, tree } = scene;
  const command = `/converge ${epic} ${step}`;

  test('a story goes from a comment through a rejected review to DONE', async () => {
    const site = await siteOf(layout, scene, [build(scene), REJECT, MEND, APPROVE]);
    const { repo } = site;

    // The second run continues from the saved work of the first.
    expect(await site.run(`${command} MAX_CYCLES=1`)).toMatchObject({ result: 'MAX_CYCLES' });
    expect(await site.run(command)).toMatchObject({ result: 'APPROVED', standing: 'approved' });
    await site.say('/epic apply');

    const { number } = repo.pulls.at(-1);
    const check = await site.act(repo.events.pullRequest(number));
    expect(check).toMatchObject({ exitCode: 0, outputs: { standing: 'approved' } });

    await site.act(repo.events.push(repo.mergePull(number, { squash: true })));
    expect(repo.read(`.epicycle/stories/${epic}/${step}.md`)).toMatch(/Status: ✅ DONE.*request_changes.*approve/s);
    if (field) expect(new RegExp(field.pattern).exec(repo.read(field.path))[0]).toBe(field.done);

    const plain = (text) => text.replace(/\[[ x]\]/g, '').replace(new RegExp(field?.pattern ?? '^'), '');
    for (const [path, before] of Object.entries(tree)) expect(plain(repo.read(path))).toBe(plain(before));
  });

  test('boxes that an agent ticked leave the story open for the next run, and for the named commands', async () => {
    const tick = { edits: [scene.tickOwn] };
    const site = await siteOf(layout, scene, [tick, tick, build(scene), APPROVE]);
    const { repo } = site;
    expect(await site.run(command)).toMatchObject({ result: 'STOPPED' });

    const wip = repo.git.branches().find((name) => name.includes('epicycle/wip/'));
    const clone = workspace();
    clone.git('clone', '--quiet', '--branch', wip, repo.git.dir, '.');
    const { outputs } = await runAction(clone.root, { inputs: { command: 'gate', epic, story: step } });
    expect(outputs).toMatchObject({ result: 'eligible' });

    expect(await site.run(command)).toMatchObject({ result: 'APPROVED' });
  });

  test("the saving job finds a tick on another story's box in the patch", async () => {
    const site = await siteOf(layout, scene, []);
    const jobs = await site.ask(command);
    await jobs.restore();

    const [path, from, to] = scene.tickNeighbour;
    jobs.runner.write({ [`work/${path}`]: tree[path].replace(new RegExp(from, 'g'), to) });
    const { manifest } = await jobs.finish();
    expect(site.repo.git.commit(manifest.saved).message).toContain('OVERSTEP');
  });
});

test("a run does not copy another story's waiting mark into the sprint file that they share", async () => {
  const { tree, field, tickNeighbour } = SCENES.bmad;
  const journal = '.epicycle/stories/epic-1/1.2.md';
  const reviewed = { ...tree, ...edited(tree, [field.path, field.pattern, 'review']), [journal]: APPROVED_JOURNAL };
  const site = await siteOf('bmad', { tree: reviewed }, [build({ tickOwn: tickNeighbour }), APPROVE]);

  const marked = edited(reviewed, [field.path, field.pattern, 'done'], [journal, 'IN REVIEW', 'DONE']);
  site.repo.openPull({ head: 'epicycle/updates', files: marked });

  expect(await site.run('/converge epic-1 1.3')).toMatchObject({ result: 'APPROVED' });
  expect(site.lastComment()).toContain('APPROVED');
  expect(site.repo.read(field.path, 'epicycle/wip/epic-1/story-1-3')).toMatch(/an-item: review\n.*the-list: review/);
});
