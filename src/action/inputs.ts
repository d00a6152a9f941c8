import { AGENT_NAMES } from '../agents/table.js';
import { parseDuration } from '../base/duration.js';
import { usageError } from '../base/errors.js';
import { MOST_CYCLES, MOST_RETRIES } from '../base/limits.js';

interface InputType<Value> {
  /** Completes "It must be …". */
  expected: string;
  /** Undefined when the text is no such value. */
  parse(text: string): Value | undefined;
}

const oneOf = <const Word extends string>(...words: Word[]): InputType<Word> => ({
  expected: `one of ${words.join(', ')}`,
  parse: (text) => words.find((word) => word === text.toLowerCase()),
});

const text: InputType<string> = { expected: 'text', parse: (value) => value };

const flag: InputType<boolean> = {
  expected: 'true or false',
  parse: (value) => (/^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined),
};

const duration: InputType<string> = {
  expected: 'a duration such as 90s or 30m',
  parse: (value) => (parseDuration(value) ? value : undefined),
};

const cycles: InputType<number> = {
  expected: `a whole number from 1 to ${MOST_CYCLES}`,
  parse: (value) =>
    /^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MOST_CYCLES ? Number(value) : undefined,
};

const attempt: InputType<number> = {
  expected: 'a whole number above 0',
  parse: (value) => (/^[1-9]\d{0,8}$/.test(value) ? Number(value) : undefined),
};

const dollars: InputType<number> = {
  expected: 'an amount above 0, such as 7.50',
  parse: (value) => (/^\d{1,9}(\.\d+)?$/.test(value) && Number(value) > 0 ? Number(value) : undefined),
};

const tokens: InputType<number> = {
  expected: 'a whole number above 0',
  parse: (value) => (/^[1-9]\d{0,14}$/.test(value) ? Number(value) : undefined),
};

const retries: InputType<number> = {
  expected: `a whole number from 0 to ${MOST_RETRIES}`,
  parse: (value) => (/^\d+$/.test(value) && Number(value) <= MOST_RETRIES ? Number(value) : undefined),
};

/** `none` lifts a limit that the config sets. */
const orNone = <Value>({ expected, parse }: InputType<Value>): InputType<Value | 'none'> => ({
  expected: `${expected}, or none`,
  parse: (value) => (value.toLowerCase() === 'none' ? 'none' : parse(value)),
});

const agent = oneOf(...AGENT_NAMES);

/** Every input of action.yml, which describes them. */
export const INPUTS = {
  command: text,
  root: text,
  token: text,
  commit: oneOf('push', 'pull-request', 'none'),
  'dry-run': flag,

  'epic-id': text,
  'epics-dir': text,
  'out-dir': text,
  'allow-legacy-fallback': flag,
  date: text,
  all: flag,
  from: text,
  to: text,
  regenerate: flag,

  epic: text,
  story: text,
  'trackers-dir': text,
  'fail-on-reject': flag,
  'close-on-merge': flag,
  'require-approval': flag,

  agent,
  model: text,
  reviewer: agent,
  'reviewer-model': text,
  'agent-command': text,
  'agent-acp': text,
  'reviewer-command': text,
  verify: text,
  'max-cycles': cycles,
  'pass-timeout': duration,
  timeout: duration,
  'max-cost': orNone(dollars),
  'max-tokens': orNone(tokens),
  'idle-timeout': orNone(duration),
  retries,
  'wait-for-limit': flag,
  note: text,
  answer: text,
  'require-review': flag,
  'accept-changes': flag,
  request: text,
  'trusted-root': text,
  'artifact-dir': text,
  'post-report': flag,
  // Any word is taken: one that GitHub adds must not keep the work from being saved.
  'agent-job-result': text,
  'agent-job-attempt': attempt,
  'verify-job-result': text,
  'verify-failure': text,
};

/** An absent input has no key, so these can be spread over the config. */
export type Inputs = {
  [Name in keyof typeof INPUTS]?: (typeof INPUTS)[Name] extends InputType<infer Value> ? Value : never;
};

export function readInputs(env: NodeJS.ProcessEnv): Inputs {
  const inputs: Record<string, unknown> = {};
  for (const [name, type] of Object.entries(INPUTS)) {
    const given = env[`INPUT_${name.toUpperCase()}`]?.trim();
    if (!given) continue;
    inputs[name] = type.parse(given);
    if (inputs[name] === undefined) {
      throw usageError(`the input \`${name}\` is ${JSON.stringify(given)}`, `It must be ${type.expected}.`);
    }
  }
  return inputs;
}

/** The runner does not enforce `required`, and what is required depends on the command. */
export function requireInput<Name extends keyof Inputs>(inputs: Inputs, name: Name): NonNullable<Inputs[Name]> {
  const value = inputs[name];
  if (value !== undefined && value !== null) return value;
  throw usageError(
    `\`command: ${inputs.command ?? 'auto'}\` needs the input \`${name}\``,
    `Add \`${name}:\` under the step's \`with:\`.`,
  );
}
