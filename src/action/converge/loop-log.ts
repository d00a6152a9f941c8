import { formatDuration } from '../../base/duration.js';
import { dollars } from '../../base/text.js';
import type { RunControls } from '../../engine/ports.js';
import { Tail } from '../../process/output.js';
import type { Log } from '../log.js';

const VERIFY_OUTPUT_BYTES = 64 * 1024;

/**
 * Logs what the agents do, and the end of what `verify` prints. An agent's raw stream is left out: it holds the
 * research board and every file that was read, and a run's log is open to all who can read the repository.
 */
export function loopLog(log: Log): Pick<RunControls, 'onProgress' | 'onOutput'> {
  let verifyOutput: Tail | undefined;
  return {
    onOutput: (chunk) => verifyOutput?.push(chunk),
    onProgress({ type, cycle, maxCycles, step, text, elapsedMs, costUsd }): void {
      const output = verifyOutput?.text().trimEnd();
      if (output) log.info(output);
      verifyOutput = step === 'verify' && type === 'started' ? new Tail(VERIFY_OUTPUT_BYTES) : undefined;
      const spent = `${formatDuration(elapsedMs)}${costUsd === undefined ? '' : `, ${dollars(costUsd)}`}`;
      log.info(type === 'activity' ? `  ${text}` : `[${spent}] Cycle ${cycle}/${maxCycles}, ${step} ${type}: ${text}`);
    },
  };
}
