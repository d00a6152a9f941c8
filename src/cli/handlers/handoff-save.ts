import { saveSummary } from '../../handoff/save.js';
import type { Handler } from '../command.js';
import { readInput } from '../read-input.js';
import { targetIn } from './handoff-io.js';

export const handoffSave: Handler<{ dir?: string }> = async ({ root, args: [title = ''], flags, print }) => {
  const target = targetIn(root, title, flags.dir);
  const path = saveSummary((await readInput(root)).bytes, target, new Date());
  print({ path }, () => path);
  return 0;
};
