// Loaded only for a repository's own schema: ours is compiled ahead of time.
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { configError } from '../../base/errors.js';
import type { Validator } from '../../base/schema.js';

export function compileSchema(text: string, file: string): Validator {
  try {
    const schema = JSON.parse(text);
    const Compiler = String(schema.$schema).includes('2020-12') ? Ajv2020 : Ajv;
    return addFormats(new Compiler({ allErrors: true, verbose: true, strict: false })).compile(schema) as Validator;
  } catch (error) {
    const message = `the schema cannot be used (${(error as Error).message})`;
    throw configError({ message, fix: 'Give a JSON Schema of draft 7 or 2020-12.', file });
  }
}
