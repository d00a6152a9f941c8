// `epicycle plan --check`: the checks that a plan must pass before a review, with no agent.
import { checkPlan } from '../../layouts/planning.js';
import { resolveStory } from '../../plan/graph/resolve.js';
import type { Plans } from '../../plan/plans.js';

export interface PlanCheck {
  epic: string;
  /** How many stories were checked. A DONE story is not. */
  checked: number;
  problems: { code: string; message: string; fix: string | null; file: string; line: number; step: string | null }[];
}

/** With `story`, the problems of the other stories are left out. */
export async function checkEpic(plans: Plans, name: string, story?: string): Promise<PlanCheck> {
  const epic = await plans.load(name);
  const stories = story === undefined ? epic.stories : [resolveStory(epic, story)];
  const steps = new Set(stories.map(({ step }) => step));

  const problems = (await checkPlan(plans, epic)).filter(({ step }) => step === undefined || steps.has(step));
  // Stories can share a file, and each of them then has its faults.
  const distinct = new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem]));

  return {
    epic: epic.name,
    checked: stories.filter(({ status }) => status !== 'DONE').length,
    problems: [...distinct.values()].map(({ code, message, fix = null, file, line = 1, step = null }) => ({
      code,
      message,
      fix,
      file,
      line,
      step,
    })),
  };
}
