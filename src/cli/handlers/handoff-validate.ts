import { assertValid } from '../../handoff/validate.js';
import { parseMarkdown } from '../../markdown/document.js';
import type { Handler } from '../command.js';
import { readInput } from '../read-input.js';
import { readPrevious } from './handoff-io.js';

export const handoffValidate: Handler<{ previous?: string }> = async ({ root, args, flags, print }) => {
  const previous = await readPrevious(root, flags.previous);
  const { name, bytes } = await readInput(root, args[0]);
  assertValid(parseMarkdown(bytes, name), previous);
  print({ valid: true }, () => `The summary is valid${previous ? ', and drops nothing in silence' : ''}.`);
  return 0;
};
