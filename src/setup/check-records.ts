// Whether this machine's run records can be read. A damaged one stops its story, or every story.
import type { DiskFiles } from '../base/disk-files.js';
import { isFileFault } from '../base/errors.js';
import { count } from '../base/text.js';
import { openRecords } from '../engine/records/local-runs.js';
import { type Diagnosis, failure, orWell } from './diagnosis.js';
import type { Setup } from './setup.js';

export async function checkRecords({ root }: DiskFiles, _: Setup, env: NodeJS.ProcessEnv): Promise<Diagnosis[]> {
  const { ledger } = await openRecords(root, env);
  const problems: Diagnosis[] = [];

  for (const read of ledger.everyRead()) {
    try {
      read();
    } catch (error) {
      if (!isFileFault(error)) throw error;
      problems.push(failure(error));
    }
  }

  return orWell(problems, `${count(ledger.runIds().length, 'run')} on record`);
}
