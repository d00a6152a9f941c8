// Prints the process's peak resident memory, in KiB, when it exits.
import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

process.on('exit', () => {
  // On Linux, maxRSS starts at the size of the parent, which here holds the whole fake GitHub.
  const peak = existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
    : process.resourceUsage().maxRSS;
  console.error(`peak=${peak}`);
});
