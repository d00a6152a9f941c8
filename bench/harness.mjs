import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { projectRoot } from '../scripts/build-bundles.mjs';

export const DIST = join(projectRoot, '.cache/bench/dist');
export const CLI = join(DIST, 'cli.mjs');

/** A temporary folder holding `tree`, removed when the benchmark exits. */
export function scratch(tree = {}) {
  const root = mkdtempSync(join(tmpdir(), 'epicycle-bench-'));
  process.once('exit', () => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(tree)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** Runs a command to its end. Throws unless it succeeds, because a quick failure is not a measurement. */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 28, ...options });
  if (result.status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${result.error ?? result.stderr}`);
  return result;
}

// Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter each ratio to a bare one.
export const node = (args, options) => run(process.execPath, args, { env: { PATH: process.env.PATH }, ...options });
export const bareNode = () => node(['-e', '0']);

/** The peak resident memory of one Node.js process, in MB. */
export function peakMegabytes(args, options) {
  const probe = 'data:text/javascript,process.on("exit",()=>console.error("maxRSS="+process.resourceUsage().maxRSS))';
  return (Number(/maxRSS=(\d+)/.exec(node(['--import', probe, ...args], options).stderr)[1]) * 1024) / 1e6;
}

/**
 * The median milliseconds of each job: a function, or `{ before, work }` where only `work` is timed.
 * Jobs take turns, so that noise on the machine reaches them all alike.
 */
export async function medians(jobs, rounds = 9) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      await job.before?.();
      const start = performance.now();
      await (job.work ?? job)();
      times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, all.sort((a, b) => a - b)[rounds >> 1]]));
}
