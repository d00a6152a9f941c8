import type { Diagnosis } from './diagnosis.js';
import { ACTION_FOLDER, type Setup } from './setup.js';
import { fillTemplate, type TemplateValues } from './template.js';
import type { WorkflowUse } from './workflow-steps.js';

/** A workflow that `init` writes and `doctor` looks for. */
export interface WorkflowTemplate {
  /** Its name in `.github/workflows`. */
  file: string;
  /** By default, always. */
  wanted?(setup: Setup): boolean;
  render(setup: Setup): string;
  /** Secrets and repository settings that it needs, each as an instruction for the end of `init`. */
  needs?(setup: Setup): string[];
  /** What `doctor` checks in this workflow alone. */
  check?(setup: Setup, use: WorkflowUse, file: string): Diagnosis[];
}

/**
 * Fills a workflow's template, which may use `more` and these:
 * - `#if copied` and `#if bot`;
 * - `uses: __ACTION__` where the default branch is checked out in the workspace, and `uses: __TRUSTED_ACTION__` where
 *   it is checked out with `path: trusted`;
 * - `__DEFAULT_BRANCH__`.
 */
export function fillWorkflow(template: string, setup: Setup, more: TemplateValues = {}): string {
  return fillTemplate(template, {
    copied: !setup.actionRef,
    bot: setup.bot,
    ACTION: setup.actionRef ?? `./${ACTION_FOLDER}`,
    TRUSTED_ACTION: setup.actionRef ?? `./trusted/${ACTION_FOLDER}`,
    // A branch filter is a pattern, in which these characters are operators.
    DEFAULT_BRANCH: setup.defaultBranch.replace(/[+!]/g, '\\$&'),
    ...more,
  });
}
