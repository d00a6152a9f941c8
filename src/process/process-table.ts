import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** When it started, in the system's own terms. With the pid, this names a process even after pids wrap around. */
  started: string;
  hasInEnvironment(text: string): boolean;
}

/** Empty for a process that has just ended, or belongs to another user. */
function readProcFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

function processesFromProc(): ProcessEntry[] {
  return readdirSync('/proc').flatMap((pid) => {
    const stat = /^\d+$/.test(pid) ? readProcFile(pid, 'stat') : '';
    // The program's name comes first, in brackets, and may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, parent, group] = fields;
    if (!state || state === 'Z') return [];
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started: fields[19] ?? '',
      hasInEnvironment: (text) => readProcFile(pid, 'environ').includes(text),
    };
  });
}

const PS_ROW = /^ *(\d+) +(\d+) +(\d+) +(\S+) +(.{24})/;

export function processesFromPs(): ProcessEntry[] {
  // `e` adds the environment to the command.
  const { stdout } = spawnSync('ps', ['axeww', '-o', 'pid=,ppid=,pgid=,stat=,lstart=,command='], {
    encoding: 'latin1',
    env: { PATH: `${process.env.PATH}:/bin:/usr/bin`, LC_ALL: 'C' },
    maxBuffer: 64 * 1024 * 1024,
  });
  return (stdout ?? '').split('\n').flatMap((row) => {
    const [, pid, parent, group, state, started] = PS_ROW.exec(row) ?? [];
    if (!started || state?.startsWith('Z')) return [];
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started,
      hasInEnvironment: (text) => row.includes(text),
    };
  });
}

/** Every process that still runs. */
export const listProcesses: () => ProcessEntry[] = process.platform === 'linux' ? processesFromProc : processesFromPs;
