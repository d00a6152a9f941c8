import { usageError } from '../../base/errors.js';
import { ACCEPTING_ANSWER, DISPATCH_INPUTS, type DispatchInputs } from '../runs/protocol.js';
import { parsePurpose, type RunPurpose } from '../runs/tasks.js';

/** What the converge workflow was dispatched with. */
export interface RunRequest extends RunPurpose {
  epic: string;
  story: string;
  branch: string | undefined;
  commit: string | undefined;
  maxCycles: number | undefined;
  note: string | undefined;
  answer: string | undefined;
  acceptChanges: boolean;
  changesRequested: boolean;
  thread: number | undefined;
}

type InputName = keyof DispatchInputs;

const NUMBER: [RegExp, string] = [/^[1-9]\d{0,14}$/, 'a whole number above 0'];

const SHAPES = new Map<InputName, [shape: RegExp, expected: string]>([
  ['commit', [/^[0-9a-f]{40}$/i, "a commit's full id"]],
  ['max-cycles', NUMBER],
  ['thread', NUMBER],
  ['changes-requested', [/^(true|false)$/i, 'true or false']],
]);

function parseObject(json: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(json);
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { ...value };
  } catch {
    // Text that is not JSON has the same fix as JSON of the wrong kind.
  }
  throw usageError('the input `request` is not a JSON object', 'Give it as `request: ${{ toJSON(inputs) }}`.');
}

/** Reads `toJSON(inputs)`. Inputs that a team has added to its workflow are passed over. */
export function parseRequest(json: string): RunRequest {
  const given = parseObject(json);
  const refuse = (name: InputName, problem: string): Error =>
    usageError(`the workflow's input \`${name}\` ${problem}`, `${DISPATCH_INPUTS[name]}.`);
  const optional = (name: InputName): string | undefined => {
    const text = String(given[name] ?? '').trim();
    const [shape, expected] = SHAPES.get(name) ?? [];
    if (text && shape && !shape.test(text)) throw refuse(name, `must be ${expected}`);
    return text || undefined;
  };
  const required = (name: InputName): string => {
    const text = optional(name);
    if (text === undefined) throw refuse(name, 'is empty');
    return text;
  };

  const answer = optional('answer');
  const acceptChanges = answer === ACCEPTING_ANSWER;
  return {
    epic: required('epic'),
    story: required('story'),
    branch: optional('branch'),
    commit: optional('commit')?.toLowerCase(),
    maxCycles: Number(optional('max-cycles')) || undefined,
    note: optional('note'),
    answer: acceptChanges ? undefined : answer,
    acceptChanges,
    changesRequested: optional('changes-requested')?.toLowerCase() === 'true',
    thread: Number(optional('thread')) || undefined,
    ...(parsePurpose(optional('request') ?? '') ?? { request: undefined }),
  };
}
