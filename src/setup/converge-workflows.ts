import type { WorkflowTemplate } from './workflow-template.js';

/** The workflows that run agents and answer comments. */
export const CONVERGE_WORKFLOWS: readonly WorkflowTemplate[] = [];
