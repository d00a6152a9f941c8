import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '../base/group-by.js';
import { listProcesses, type ProcessEntry } from './process-table.js';

export interface ProcessTree {
  /** Resolves when none of its processes runs any more. */
  end(): Promise<void>;
}

const SURVEY_MS = 1000;
const POLL_MS = 25;
/** From SIGTERM to SIGKILL. */
const GRACE_MS = 1000;
/** A process in uninterruptible sleep, or one of another user, may outlast SIGKILL. */
const GIVE_UP_MS = 2000;

/** The name of an environment variable that every descendant inherits. It is unique, so runs can nest. */
export function newTreeTag(): string {
  return `EPICYCLE_TREE_${randomBytes(8).toString('hex').toUpperCase()}`;
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended already.
  }
}

const identity = ({ pid, started }: ProcessEntry): string => `${pid} ${started}`;

/**
 * Agents start their commands in new sessions, and daemons leave their parents. So a process belongs to the tree if it
 * is in the leader's group, carries the tag, belonged at an earlier survey, or descends from one that belongs.
 */
function surveyor(leader: number, tag: string): () => ProcessEntry[] {
  let belonged = new Set<string>();
  return () => {
    const all = listProcesses();
    const children = groupBy(all, ({ parent }) => parent);
    const members = new Set(
      all.filter((entry) => entry.group === leader || belonged.has(identity(entry)) || entry.hasInEnvironment(tag)),
    );
    // A set's iterator also visits what is added on the way.
    for (const { pid } of members) for (const child of children.get(pid) ?? []) members.add(child);
    belonged = new Set([...members].map(identity));
    return [...members];
  };
}

/** A shell that outlives this process, even after SIGKILL, just long enough to stop the group from spending on. */
function startWatchdog(leader: number): () => void {
  const script = 'read _; kill -s TERM -- "-$1" && sleep 1 && kill -s KILL -- "-$1"';
  const watchdog = spawn('/bin/sh', ['-c', script, 'epicycle-watchdog', String(leader)], {
    detached: true,
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => {});
  return () => void watchdog.kill('SIGKILL');
}

/** Follows `leader`, which heads its own process group and has `tag` in its environment. */
export function watchTree(leader: number, tag: string): ProcessTree {
  if (process.platform === 'win32') {
    return { end: async () => void spawnSync('taskkill', ['/pid', String(leader), '/T', '/F']) };
  }
  const survey = surveyor(leader, tag);
  const timer = setInterval(survey, SURVEY_MS);
  const stopWatchdog = startWatchdog(leader);
  return {
    async end(): Promise<void> {
      clearInterval(timer);
      const start = performance.now();
      let members = survey();
      for (const { pid } of members) signal(pid, 'SIGTERM');
      for (let elapsed = 0; members.length > 0 && elapsed < GIVE_UP_MS; ) {
        await sleep(POLL_MS);
        members = survey();
        elapsed = performance.now() - start;
        if (elapsed >= GRACE_MS) for (const { pid } of members) signal(pid, 'SIGKILL');
      }
      // Where the system lists no processes, the group is all that can be reached.
      signal(-leader, 'SIGKILL');
      stopWatchdog();
    },
  };
}
