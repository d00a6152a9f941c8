// How a plan in another tool's files is checked and revised, unless its layout knows better.
import journal from '../../../templates/prompts/planning/journal.md?raw';
import journalReview from '../../../templates/prompts/planning/journal-review.md?raw';
import toolWriting from '../../../templates/prompts/planning/tool-writing.md?raw';
import { contractProblems } from '../../plan/checks/contract-checks.js';
import type { PlanFormat } from '../plan-format.js';

/** `form` tells a writer what the tool's files look like. */
export function journalledFormat(form: string = toolWriting): PlanFormat {
  return { writing: form, reviewing: journalReview, logging: journal, storyProblems: contractProblems };
}
