import { remembered } from '../base/remembered.js';
import { valueKey } from '../markdown/fields.js';

const STATUS_EMOJI = {
  TODO: '⚪',
  'IN PROGRESS': '🔄',
  'IN REVIEW': '🟣',
  'IN PR': '🔵',
  DONE: '✅',
  BLOCKED: '⛔',
} as const;

const PLAN_EMOJI = {
  'PLAN DRAFT': '🟡',
  'PLAN IN REVIEW': '🟣',
  'PLAN CHANGES REQUESTED': '🟠',
  'PLAN APPROVED': '🟢',
  'PLAN BLOCKED': '⛔',
} as const;

export type Status = keyof typeof STATUS_EMOJI;
export type PlanStatus = keyof typeof PLAN_EMOJI;

export const STATUSES = Object.keys(STATUS_EMOJI) as readonly Status[];
export const PLANS = Object.keys(PLAN_EMOJI) as readonly PlanStatus[];

/** As a tracker shows it: `✅ DONE`. */
export function statusLabel(status: Status): string {
  return `${STATUS_EMOJI[status]} ${status}`;
}

export function planLabel(plan: PlanStatus): string {
  return `${PLAN_EMOJI[plan]} ${plan}`;
}

function valueAtStart<Value extends string>(text: string, values: readonly Value[]): Value | undefined {
  const words = `${valueKey(text)} `;
  return values.find((value) => words.startsWith(`${value.toLowerCase().replaceAll('_', ' ')} `));
}

/** Whether `text` describes a change, such as `DONE → TODO`. An arrow in a remark, as in `DONE (was → TODO)`, does not. */
function isTransition(text: string, values: readonly string[]): boolean {
  const [before = '', after] = text.split(/→|[-=]>/, 2);
  if (after === undefined || before.includes('(')) return false;

  return valueKey(before) !== '' && valueAtStart(after, values) !== undefined;
}

/** The first of `values` that `text` starts with, judged by words alone. A transition names two, and counts as neither. */
export function leadingValue<Value extends string>(text: string, values: readonly Value[]): Value | undefined {
  return isTransition(text, values) ? undefined : valueAtStart(text, values);
}

export const readStatus: (text: string) => Status | undefined = remembered((text) => leadingValue(text, STATUSES));

export const readPlan: (text: string) => PlanStatus | undefined = remembered((text) => leadingValue(text, PLANS));

/** Only a story in one of these states has a standing, and can be accepted. */
export function awaitsAcceptance(status: Status | undefined): boolean {
  return status === 'IN REVIEW' || status === 'IN PR';
}
