// Boxes that an unapproved run ticked finish no epic, whichever way the Action comes to look at them.
import { describe, expect, test } from 'vitest';
import { OPENSPEC_CHANGE, openSpecRepository } from '../layouts/fixtures-boxes.js';
import { runMessage } from '../support/trailers.js';
import { scene } from './scenes.js';

const SUMMARY = 'ai/memory/epic-add-wishlist-summary.md';
const TASKS = `${OPENSPEC_CHANGE}/tasks.md`;

/** The default branch's newest commit is that of a run which ticked every box, and ended for `reason`. */
async function afterRun(reason: string) {
  const tree = openSpecRepository();
  const staged = await scene({ ...tree, '.github/epicycle.yml': 'layouts: [openspec]\n' });

  const message = runMessage({ story: '', epic: 'add-wishlist', step: '1', slug: 'change', reason });
  staged.repo.commit('main', { [TASKS]: tree[TASKS].replaceAll('[ ]', '[x]') }, { message });
  return staged;
}

describe.each([
  ['APPROVED', SUMMARY],
  ['NO_PROGRESS', ''],
])('after a run that ended with %s', (reason, summarised) => {
  test('its own push and a later merge go by the trailer', async () => {
    const { repo, run, merge } = await afterRun(reason);

    const pushed = await run(repo.events.push(), { 'dry-run': true });
    const merged = await run(merge('other', { 'code.js': '' }).event);

    expect([pushed, merged]).toMatchObject(Array(2).fill({ exitCode: 0, outputs: { 'summary-path': summarised } }));
  });

  test('so do the schedule and the named commands', async () => {
    const { repo, run } = await afterRun(reason);
    const event = repo.events.schedule();

    const seeded = [await run(event), await run(event, { command: 'retro-seed' })];
    const audited = await run(event, { command: 'audit' });

    expect(seeded).toMatchObject(Array(2).fill({ exitCode: 0, outputs: { 'summary-path': summarised } }));
    expect(audited.commands.map(({ name }) => name)).toEqual(summarised ? ['warning'] : []);
  });
});
