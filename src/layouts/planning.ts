// The way in to the layouts for planning: where a draft goes, and what is wrong with a plan.
// It is apart from `layouts.ts`, so that the gate loads none of it.
import { posix } from 'node:path';
import { isFileFault, usageError } from '../base/errors.js';
import type { Files } from '../base/files.js';
import { joinInside } from '../base/paths.js';
import { byteOrder } from '../base/text.js';
import { graphProblems } from '../plan/checks/graph-checks.js';
import { type Epic, placeOfStory, type Story } from '../plan/epic.js';
import type { Plans } from '../plan/plans.js';
import { type Problem, problemOfError, UNREAD_DEPENDENCIES } from '../plan/problem.js';
import { loadStoryFile } from '../plan/story-file/story-file.js';
import { type PlanSettings, readsTrackers, toolLayoutsInUse } from './choose.js';
import { journalledFormat } from './journalled/format.js';
import type { NewEpic, PlanFormat } from './plan-format.js';
import { TOOL_LAYOUTS, type ToolLayout } from './table.js';
import { trackerFormat } from './tracker/format.js';
import { hasTracker } from './tracker/tracker-plans.js';

export type { PlanFormat };

/** The epic that a run plans. For a new one, it is where the draft must go. */
export interface PlanTarget extends NewEpic, Pick<Epic, 'name' | 'layout' | 'planPaths'> {}

export async function formatOf(layout: string): Promise<PlanFormat> {
  const tool = TOOL_LAYOUTS.find(({ name }) => name === layout);
  if (!tool) return trackerFormat;
  return (await tool.loadFormat?.()) ?? journalledFormat();
}

const MAX_NAME_LENGTH = 100;

/** The name becomes a folder's and part of each story's branch, and is typed after a command. */
function refuseBadName(name: string): void {
  joinInside('.', name);
  const isPlain = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} ._-]*[\p{L}\p{M}\p{N}])?$/u.test(name);
  if (isPlain && name.length <= MAX_NAME_LENGTH) return;

  throw usageError(
    `${JSON.stringify(name.slice(0, MAX_NAME_LENGTH))} cannot be the name of an epic`,
    `Give a name and no path, such as gift-cards: up to ${MAX_NAME_LENGTH} letters and digits, with any \`-\`, \`_\` or \`.\` between them.`,
  );
}

async function isPresent(layout: ToolLayout, files: Files): Promise<boolean> {
  for (const path of layout.setUpAt) if (await files.kind(path)) return true;
  return (await (await layout.load())(files)).length > 0;
}

/** The tool in whose files a new epic belongs, or undefined for a tracker. One that Epicycle drafts in is preferred. */
async function toolForNewEpic(files: Files, settings: PlanSettings): Promise<ToolLayout | undefined> {
  if (readsTrackers(settings) && (await hasTracker(files, settings['trackers-dir']))) return undefined;

  const inUse = await toolLayoutsInUse(files, settings);
  const present: ToolLayout[] = [];
  for (const layout of inUse) if (await isPresent(layout, files)) present.push(layout);

  // A config that lists `tracker` beside a tool which Epicycle cannot draft in asks for new epics as trackers.
  const candidates = readsTrackers(settings) ? present : [...present, ...inUse];
  const drafted = candidates.find(({ loadFormat }) => loadFormat);
  return drafted ?? (settings.layouts?.includes('tracker') ? undefined : candidates[0]);
}

async function toolFor(files: Files, settings: PlanSettings, epic: Epic | undefined): Promise<ToolLayout | undefined> {
  return epic ? TOOL_LAYOUTS.find(({ name }) => name === epic.layout) : toolForNewEpic(files, settings);
}

function refuseDraft({ tool, planCommand }: ToolLayout, name: string): Error {
  return usageError(
    `Epicycle does not draft ${tool} plans`,
    `Write the plan with ${planCommand}. Then \`epicycle plan\` with the epic's name and no idea reviews it. To draft ${name} as a tracker instead, add \`tracker\` to \`layouts\` in .github/epicycle.yml.`,
  );
}

/** Where an idea for the epic `name` is drafted. It throws when that is in a tool which writes its plans itself. */
export async function draftTarget(plans: Plans, settings: PlanSettings, name: string): Promise<PlanTarget> {
  const epic = await plans.find(name);
  if (epic?.isArchived) throw usageError(`${epic.name} is archived`, 'Give the new work a name of its own.');
  if (!epic) refuseBadName(name);

  const tool = await toolFor(plans.files, settings, epic);
  const layout = tool?.name ?? 'tracker';
  const { newEpic } = await formatOf(layout);
  if (!newEpic) throw refuseDraft(tool as ToolLayout, name);
  if (epic) return epic;

  const { folder, path } = newEpic(name, settings);
  if ((await plans.files.kind(folder)) === 'file') {
    throw usageError(`${folder} is a file, so it cannot be the epic's folder`, 'Choose another name.');
  }
  return { name: posix.basename(folder), layout, folder, path, planPaths: [folder] };
}

/** The tool that writes this epic's plan itself, or that would write a new epic's. Undefined where Epicycle drafts. */
export async function toolThatPlans(
  plans: Plans,
  settings: PlanSettings,
  epic: Epic | undefined,
): Promise<ToolLayout | undefined> {
  const tool = await toolFor(plans.files, settings, epic);
  return (await formatOf(tool?.name ?? 'tracker')).newEpic ? undefined : tool;
}

/** A problem that the checks found. One without a `step` is the whole epic's. */
export interface PlanProblem extends Problem {
  step?: string | undefined;
}

async function storyProblems(plans: Plans, format: PlanFormat, epic: Epic, story: Story): Promise<Problem[]> {
  try {
    const file = await loadStoryFile(plans.files, epic, story);
    return await format.storyProblems({ epic, story, file }, plans.files);
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return [problemOfError(error, placeOfStory(epic, story))];
  }
}

async function ownProblems(plans: Plans, format: PlanFormat, epic: Epic): Promise<Problem[]> {
  const problems = epic.problems().filter(({ severity, code }) => severity === 'error' || code === UNREAD_DEPENDENCIES);
  if (epic.stories.length === 0) {
    const message = 'The epic has no stories';
    problems.push({ severity: 'error', code: 'NO_STORIES', message, fix: 'Add one.', file: epic.path, line: 1 });
  }

  try {
    return [...problems, ...((await format.epicProblems?.(epic, plans.files)) ?? [])];
  } catch (error) {
    if (!isFileFault(error)) throw error;
    return [...problems, problemOfError(error, { file: epic.path })];
  }
}

/**
 * Everything that keeps an epic's plan from being reviewed, by file and line. A DONE story is left out, since no pass
 * may change its plan.
 */
export async function checkPlan(plans: Plans, epic: Epic): Promise<PlanProblem[]> {
  const format = await formatOf(epic.layout);
  const open = epic.stories.filter(({ status }) => status !== 'DONE');

  const problems: PlanProblem[] = [...(await ownProblems(plans, format, epic)), ...(await graphProblems(plans, epic))];
  for (const story of open) {
    const found = await storyProblems(plans, format, epic, story);
    problems.push(...found.map((problem) => ({ ...problem, step: story.step })));
  }

  const done = epic.stories.filter(({ status }) => status === 'DONE').map((story) => placeOfStory(epic, story));
  const donePlaces = new Set(done.map(({ file, line }) => `${file}:${line}`));
  return problems
    .filter(({ file, line }) => !donePlaces.has(`${file}:${line}`))
    .sort((a, b) => byteOrder(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
}
