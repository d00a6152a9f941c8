// The notebook: neutral facts about how the run is going, in the coordinator's own words. It lives only in memory.

import { oneLine } from '../base/one-line.js';
import { count, keyOf } from '../base/text.js';
import { code, fenced, someOf } from '../markdown/writing.js';
import type { OperationalEvent } from './passes/response.js';
import { steers } from './research-board/neutrality.js';

type Friction = Exclude<OperationalEvent['kind'], 'unresolved'>;

const FRICTION: Record<Friction, { what: string; followUp: string }> = {
  'command-failed': {
    what: 'a failed command',
    followUp: "Commands failed in more than one pass. Put the ones that work in the repository's agent guide.",
  },
  'setup-missing': {
    what: 'missing setup',
    followUp: 'Setup was missing in more than one pass. Install it before a run, or script it in the agent guide.',
  },
  slow: {
    what: 'a slow command',
    followUp: 'Commands were slow in more than one pass. Name a quicker, narrower test command in the agent guide.',
  },
  'worktree-blocked': {
    what: 'a worktree blocker',
    followUp: 'A worktree was blocked in more than one pass. Prepare a clean one, and name it with `WORKTREE=`.',
  },
};

const MAX_REPORTED_FACTS = 30;

export interface VerifyRun {
  command: string;
  /** Where it ran, as people are shown it. Undefined for the root. */
  folder: string | undefined;
  /** Undefined when it was stopped. */
  exitCode: number | undefined;
  /** The end of its output, with secrets redacted. */
  lastLines: readonly string[];
}

/** Cycle 0 is the time before any pass. Output is quoted only for a failure, where it says what to mend. */
function describeVerify(cycle: number, { command, folder, exitCode, lastLines }: VerifyRun): string {
  const when = cycle === 0 ? 'before any pass' : `in cycle ${cycle}`;
  const where = folder ? ` in ${code(folder)}` : '';
  const ending = exitCode === undefined ? 'was stopped before it ended' : `exited with ${exitCode}`;
  const fact = `The coordinator ran verify ${when}: ${code(oneLine(command))}${where} ${ending}.`;

  const tail = lastLines.join('\n');
  if (exitCode === 0 || tail.trim() === '') return fact;
  return `${fact} Its last lines:\n${fenced(tail)}`;
}

export class Notebook {
  readonly #reported = new Map<string, string>();
  readonly #frictionPasses = new Map<Friction, Set<string>>();
  readonly #citedCycles = new Map<string, Set<number>>();
  readonly #failedVerifyCycles = new Set<number>();
  readonly #remarks = new Set<string>();
  readonly #withoutResearch: string[] = [];
  #verifyOutputs: readonly string[] = [];
  #reviewLeftFiles = false;
  #verify: { cycle: number; runs: readonly VerifyRun[] } = { cycle: 0, runs: [] };

  /**
   * Notes friction that an agent reported. Its words are kept as a quotation, unless they steer a review.
   * `pass` names the pass in a sentence, as `the claim in cycle 1` does.
   */
  reported(pass: string, { kind, fact }: OperationalEvent): void {
    if (kind === 'unresolved') return;
    this.#frictionPasses.set(kind, (this.#frictionPasses.get(kind) ?? new Set<string>()).add(pass));

    const key = `${kind} ${keyOf(fact)}`;
    const isFull = this.#reported.size >= MAX_REPORTED_FACTS;
    if (isFull || this.#reported.has(key) || steers(fact)) return;

    this.#reported.set(key, `There was ${FRICTION[kind].what}, as ${pass} reported it: “${fact}”`);
  }

  /** Replaces the note on the previous `verify`, which was of an older tree. */
  verified(cycle: number, runs: readonly VerifyRun[]): void {
    this.#verify = { cycle, runs };

    const failedOnWork = cycle > 0 && runs.some(({ exitCode }) => exitCode !== 0);
    if (failedOnWork) this.#failedVerifyCycles.add(cycle);
  }

  /** Notes the files that verify writes and git does not ignore. */
  verifyWrites(outputs: readonly string[]): void {
    this.#verifyOutputs = outputs;
  }

  /**
   * Notes what a review changed. A new file, or one that verify also writes, was probably left by a test run, so the
   * report will suggest ignoring such files.
   */
  reviewChanged(
    { code, created }: Record<'code' | 'created', readonly string[]>,
    verifyOutputs: ReadonlySet<string>,
  ): void {
    this.#reviewLeftFiles ||= created.length > 0 || code.some((path) => verifyOutputs.has(path));
  }

  /** Notes the files that a review's findings cite. */
  cited(cycle: number, paths: readonly string[]): void {
    for (const path of paths) {
      const cycles = this.#citedCycles.get(path) ?? new Set<number>();
      this.#citedCycles.set(path, cycles.add(cycle));
    }
  }

  gaveNoResearch(pass: string): void {
    this.#withoutResearch.push(pass);
  }

  /** A note for the report alone, which no agent sees. */
  remark(text: string): void {
    this.#remarks.add(text);
  }

  forAgents(hotspots: readonly string[]): string[] {
    const busy = hotspots.length > 0 ? [`Research keeps returning to ${someOf(hotspots)}.`] : [];
    return [...this.#facts(), ...busy];
  }

  forReport(): string[] {
    return [...this.#remarks, ...this.#missingResearch(), ...this.#facts()];
  }

  followUps(): string[] {
    const repeatedFriction = [...this.#frictionPasses].filter(([, passes]) => passes.size > 1);
    const followUps = repeatedFriction.map(([kind]) => FRICTION[kind].followUp);

    const recurring = this.#recurringFiles();
    if (recurring.length > 0) {
      followUps.push(`Findings kept returning to ${someOf(recurring)}. Plan a proof for that risk in later stories.`);
    }
    if (this.#failedVerifyCycles.size > 1) {
      followUps.push('Work reached review with verify failing more than once. Name that command in the agent guide.');
    }
    if (this.#reviewLeftFiles || this.#verifyOutputs.length > 0) {
      followUps.push('Add the files that the tests write to .gitignore, or a review that runs them oversteps.');
    }
    return followUps;
  }

  #missingResearch(): string[] {
    const [first, ...others] = this.#withoutResearch;
    if (!first) return [];

    const more = others.length > 0 ? ` and ${count(others.length, 'later pass', 'later passes')}` : '';
    return [`The Research Events section was missing from ${first}${more}.`];
  }

  #recurringFiles(): string[] {
    return [...this.#citedCycles].filter(([, cycles]) => cycles.size > 1).map(([path]) => path);
  }

  /** The notes that both the agents and the report get. */
  #facts(): string[] {
    const facts = [...this.#reported.values()];

    const recurring = this.#recurringFiles();
    if (recurring.length > 0) facts.push(`Findings in more than one cycle cite ${someOf(recurring)}.`);

    const { cycle, runs } = this.#verify;
    for (const run of runs) facts.push(describeVerify(cycle, run));

    const outputs = someOf(this.#verifyOutputs);
    if (outputs) facts.push(`Verify writes ${outputs}, which git does not ignore.`);
    return facts;
  }
}
