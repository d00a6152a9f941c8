import { nearest } from './text.js';

/** The part of an ajv error that we read. */
interface SchemaError {
  keyword: string;
  instancePath: string;
  message?: string;
  params: Record<string, unknown>;
  parentSchema?: { properties?: object; examples?: unknown[] };
}

export type Validator = ((data: unknown) => boolean) & { errors?: SchemaError[] | null };

export interface SchemaProblem {
  /** The keys from the top of the data down to the fault. */
  path: string[];
  message: string;
  /** For an unknown key: the keys allowed in its place. */
  allowedKeys?: string[];
}

function describe({ keyword, instancePath, message, params, parentSchema }: SchemaError): SchemaProblem {
  const path = instancePath.split('/').slice(1);
  if (keyword === 'additionalProperties') {
    const key = String(params.additionalProperty);
    const allowedKeys = Object.keys(parentSchema?.properties ?? {});
    const guess = nearest(key, allowedKeys);
    const hint = guess ? ` (did you mean \`${guess}\`?)` : '';
    return { path: [...path, key], message: `\`${[...path, key].join('.')}\` is not a known key${hint}`, allowedKeys };
  }
  const subject = path.length > 0 ? `\`${path.join('.')}\`` : 'the top level';
  if (keyword === 'enum') {
    return { path, message: `${subject} must be one of ${(params.allowedValues as unknown[]).join(', ')}` };
  }
  const example = parentSchema?.examples?.[0];
  if (example === undefined) return { path, message: `${subject} ${message}` };
  const rule = keyword === 'pattern' ? 'is not in the expected form' : message;
  return { path, message: `${subject} ${rule}, such as ${JSON.stringify(example)}` };
}

/** What is wrong with `data`, in words. Empty when it is valid. */
export function schemaProblems(validate: Validator, data: unknown): SchemaProblem[] {
  return validate(data) ? [] : (validate.errors ?? []).map(describe);
}
