import { parse } from 'yaml';
import type { Permissions } from './permissions.js';
import { Refusal } from './refusal.js';

const parsed = new Map<string, unknown>();

function read(text: string) {
  if (!parsed.has(text)) parsed.set(text, parse(text));
  return parsed.get(text);
}

/** With none declared, a new repository's default applies. */
export function jobPermissions(text: string, job: string): Permissions {
  const workflow = read(text);
  if (!workflow.jobs[job]) throw new Error(`The workflow has no job ${job}`);
  return workflow.jobs[job].permissions ?? workflow.permissions ?? { contents: 'read' };
}

/** Knows names, text in quotes and `||`, and fails on anything else. */
function evaluate(expression: string, context: object) {
  const values = expression.split('||').map((term) => {
    const [, text, name] = /^(?:'([^']*)'|((?:inputs|github)\.[\w.-]+))$/.exec(term.trim()) ?? [];
    if (text === undefined && !name) throw new Error(`The fake GitHub cannot evaluate \`${expression}\``);
    return text ?? name.split('.').reduce((at, key) => at?.[key], context);
  });
  return values.find(Boolean) ?? '';
}

/** Checks a dispatch as GitHub does, and gives the run's inputs and its name. */
export function planRun(text: string, given: Record<string, unknown>, actor: string) {
  const workflow = read(text);
  const triggers =
    typeof workflow.on === 'string' || Array.isArray(workflow.on) ? [workflow.on].flat() : Object.keys(workflow.on);
  if (!triggers.includes('workflow_dispatch'))
    throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");

  const declared = workflow.on.workflow_dispatch?.inputs ?? {};
  const unexpected = Object.keys(given).filter((name) => !Object.hasOwn(declared, name));
  if (unexpected.length > 0) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  if (JSON.stringify(given).length > 65_535) throw new Refusal(422, 'inputs are too large.');

  const inputs: Record<string, string> = {};
  for (const [name, input] of Object.entries(declared)) {
    if (name in given && typeof given[name] !== 'string') throw new Refusal(422, `Invalid value for input '${name}'`);
    inputs[name] = String(given[name] || (input?.default ?? ''));
    if (input?.required && !inputs[name]) throw new Refusal(422, `Required input '${name}' not provided`);
  }
  const context = { inputs, github: { actor, event: { inputs } } };
  const title = workflow['run-name']?.replace(/\$\{\{(.*?)\}\}/g, (_, expression) => evaluate(expression, context));
  return { inputs, title: title?.trim() || workflow.name || '' };
}
