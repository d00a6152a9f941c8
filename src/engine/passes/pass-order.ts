import type { Subject } from '../../agents/agent.js';
import type { Agents, LoopPass } from '../ports.js';
import type { Stop } from '../stops.js';

/** What a loop wants of one pass. */
export interface PassOrder {
  pass: LoopPass;
  cycle: number;
  agent: keyof Agents;
  subject: Subject;
  prompt: string;
  cwd: string;
  /** Absolute folders outside `cwd` that the agent may write to. */
  writableFolders: string[];
  /** Lets the loop see what a failed attempt left. It returns what the retry is to do, if the first prompt no longer fits. */
  beforeRetry?(): Promise<Pick<PassOrder, 'pass' | 'prompt'> | undefined>;
  /** Lets the loop act before and after a wait for a usage limit. A stop that it returns ends the pass. */
  waitOutLimit?(sleep: () => Promise<Stop | undefined>): Promise<Stop | undefined>;
  /** The same for the wait for the operator's answer. */
  waitForAnswer?(ask: () => Promise<Stop | undefined>): Promise<Stop | undefined>;
}

/** Such as `claim in cycle 1`. */
export function passName({ pass, cycle }: Pick<PassOrder, 'pass' | 'cycle'>): string {
  return `${pass} in cycle ${cycle}`;
}
