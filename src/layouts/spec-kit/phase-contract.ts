import type { Files } from '../../base/files.js';
import { firstFew } from '../../base/text.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import { readFields } from '../../markdown/fields.js';
import { readListItems } from '../../markdown/lists.js';
import type { Section } from '../../markdown/outline.js';
import type { Contract } from '../../plan/contract.js';
import { inOneLine, taskParts, wholeFile } from '../boxes/contract-parts.js';
import { fileBeside } from '../boxes/plan-files.js';
import { type Phase, taskIdOf } from './phases.js';

const USER_STORY = /\b(?:user story |US-?)(\d{1,4})\b/i;
const STORY_TAG = /\[US-?(\d{1,4})\]/gi;
const MOST_NAMED_TASKS = 30;

/** The spec's sections for the user stories that the phase's title or its tasks' tags name. */
function userStoriesOf(spec: MarkdownDocument, { title, tasks }: Phase): Section[] {
  const tagged = tasks.flatMap(({ text }) => [...text.matchAll(STORY_TAG)].map(([, number]) => Number(number)));
  const numbers = new Set([Number(USER_STORY.exec(title)?.[1] ?? -1), ...tagged]);

  return spec.sections.filter((section) => numbers.has(Number(USER_STORY.exec(section.title)?.[1])));
}

function criteriaOf(spec: MarkdownDocument, userStory: Section): string[] {
  const items = readListItems(spec, userStory).map((item) => inOneLine(spec, item));
  const scenarios = items.filter((text) => /^given\b/i.test(text));
  const tests = readFields(spec, userStory).filter(({ key }) => key === 'independent test');

  return [...(scenarios.length > 0 ? scenarios : items), ...tests.map(({ value }) => `Independent test: ${value}`)];
}

export async function phaseContract(files: Files, document: MarkdownDocument, phase: Phase): Promise<Contract> {
  const spec = await fileBeside(files, document, 'spec.md');
  const plan = await fileBeside(files, document, 'plan.md');

  const userStories = spec ? userStoriesOf(spec, phase) : [];
  const criteria = spec ? userStories.flatMap((userStory) => criteriaOf(spec, userStory)) : [];

  const ids = firstFew(phase.tasks, MOST_NAMED_TASKS, (task) => taskIdOf(task) ?? '').join(', ');
  const yours = userStories.map(({ title }) => USER_STORY.exec(title)?.[0]).join(' and ');
  const inSpec = yours ? `${yours}, for you to build, and the requirements of the whole feature` : "the feature's spec";

  return {
    parts: [
      ...taskParts(document, [phase], `your tasks: ${ids}`),
      ...wholeFile(spec, inSpec, userStories[0]?.line),
      ...wholeFile(plan, "the feature's technical plan"),
    ],
    acceptance: criteria.length > 0 ? criteria : phase.tasks.map(({ text }) => text.trim()),
  };
}
