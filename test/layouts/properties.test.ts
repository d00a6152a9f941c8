// What holds for any plan in the five layouts of other tools, and for its journals.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode } from '../../src/base/encoding.js';
import { EpicycleError } from '../../src/base/errors.js';
import { memoryFiles, withEdits } from '../../src/base/files.js';
import { openPlans } from '../../src/layouts/layouts.js';
import { checkPlan } from '../../src/layouts/planning.js';
import { planSummary } from '../../src/memory/summarize.js';
import { boardMarkdown } from '../../src/plan/status-board/markdown.js';
import { boardResults, loadBoard } from '../../src/plan/status-board/status-board.js';
import { settingsOf } from '../memory/fixtures.js';
import { runs } from '../support/seed.js';
import { damaged, LAYOUTS, randomPlan, resaving, SIDE_FILES, withDecoy } from './random-plans.js';

const plansOf = (files) => openPlans(files, { 'trackers-dir': 'epics', layouts: undefined });
const resultsOf = async (files) => boardResults(await loadBoard(plansOf(files)));
const statusesOf = async (files) =>
  (await resultsOf(files)).map(({ step, status, tasks }) => ({ step, status, tasks }));

/** All that the commands take from a plan, without the numbers of lines. */
async function reading(tree, name: string) {
  const files = memoryFiles(tree);
  const epic = await plansOf(files).load(name);

  const all = {
    results: await resultsOf(files),
    titles: epic.stories.map(({ title }) => title),
    acceptance: await Promise.all(epic.stories.map(async (story) => (await story.contract()).acceptance)),
    checks: (await checkPlan(plansOf(files), epic)).map(({ code, file }) => [code, file]),
    summary: (await planSummary(files, settingsOf(), name)).result.summary,
  };
  return JSON.parse(JSON.stringify(all).replace(/(?<=\.(?:md|yaml):|line )\d+/g, ''));
}

function allowNamedError(error) {
  if (!(error instanceof EpicycleError)) throw error;
}

/** The keys of the lines that differ. A key that the file repeats is set on each of its lines. */
function changedKeys(before, after) {
  const [old, now] = [before, after].map((bytes) => decode(bytes, 'file').text.split('\n'));
  expect(now).toHaveLength(old.length);
  return new Set(old.filter((line, index) => line !== now[index]).map((line) => line.split(':')[0].trim()));
}

/** Sets one story's status, and checks that this is all that changes. */
async function expectOnlyThatStatusChanges(files, epic, story, status) {
  const before = await statusesOf(files);
  const edits = epic.statusEdits(story, status);

  // The tool's own `done` overrules a journal, and Epicycle cannot take it back with a status that the tool lacks.
  const staysClosed = story.journal.closedBy === 'field' && edits.every(({ path }) => path === story.path);
  const index = (await resultsOf(files)).findIndex((each) => each.epic === epic.name && each.step === story.step);
  const expected = staysClosed ? before : before.with(index, { ...before[index], status });
  expect(await statusesOf(withEdits(files, edits))).toEqual(expected);

  for (const { path, bytes } of edits.filter(({ path }) => path !== story.path)) {
    expect(changedKeys(await files.read(path), bytes).size).toBe(1);
  }
}

const newStatus = fc.constantFrom('IN PROGRESS', 'IN REVIEW', 'IN PR', 'DONE', 'BLOCKED');

describe.each(LAYOUTS)('%s', (layout) => {
  const plan = randomPlan(layout);

  test('reads as it was written, with any line endings, encoding, Unicode form, spaces and letter case', async () => {
    const property = fc.asyncProperty(plan, resaving, async ({ epic, tree, expected }, resave) => {
      expect(await statusesOf(memoryFiles(tree))).toEqual(expected);
      expect(await reading(resave(tree), epic)).toEqual(await reading(tree, epic));
    });
    await fc.assert(property, runs(10));
  });

  test('counts nothing inside a fence or a comment', async () => {
    // OpenSpec's own count takes in fenced boxes, and ours equals it.
    const isRead = (path) => path.endsWith('.md') && !/^openspec.*tasks\.md$/.test(path);
    const pairs = plan.chain(({ epic, tree }) =>
      withDecoy(tree, Object.keys(tree).filter(isRead)).map((hidden) => ({ epic, tree, ...hidden })),
    );

    const property = fc.asyncProperty(pairs, async ({ epic, tree, other, isFenced }) => {
      // A fence among the criteria is part of their wording, as a Gherkin scenario is.
      const leftOut = isFenced && ['bmad', 'backlog'].includes(layout) ? { acceptance: [] } : {};
      expect({ ...(await reading(other, epic)), ...leftOut }).toEqual({ ...(await reading(tree, epic)), ...leftOut });
    });
    await fc.assert(property, runs(15));
  });

  test("a new status reads back, and changes one line of the tool's files and no other story", async () => {
    const property = fc.asyncProperty(plan, resaving, fc.nat(), newStatus, async (drawn, resave, at, status) => {
      const files = memoryFiles(resave(drawn.tree));
      const epic = await plansOf(files).load(drawn.epic);
      await expectOnlyThatStatusChanges(files, epic, epic.stories[at % epic.stories.length], status);
    });
    await fc.assert(property, runs(15));
  });

  test('damaged files give results or named errors, and an edit still changes only its status', async () => {
    const trees = plan.chain(({ tree }) => fc.oneof(damaged(tree), damaged({ ...tree, ...SIDE_FILES[layout] })));

    const property = fc.asyncProperty(trees, newStatus, async (tree, status) => {
      const files = memoryFiles(tree);
      const board = await loadBoard(plansOf(files));
      boardMarkdown(board);

      for (const { epic } of board.epics) {
        await checkPlan(plansOf(files), epic);
        await planSummary(files, settingsOf(), epic.name).catch(allowNamedError);

        for (const story of epic.stories) {
          expect(story.path).toMatch(/^\.epicycle\/stories\/[^/]+\/[^/]+\.md$/);
          await story.contract().catch(allowNamedError);
          await expectOnlyThatStatusChanges(files, epic, story, status).catch(allowNamedError);
        }
      }
    });
    await fc.assert(property, runs(20));
  });
});
