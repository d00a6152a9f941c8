import { EpicycleError, type ErrorJson } from '../base/errors.js';

export type ProblemCode = 'MISSING_SECTION' | 'REPEATED_SECTION' | 'EMPTY_SECTION' | 'CREDENTIAL' | 'DROPPED_ITEM';

/** One thing that makes a summary invalid. */
export interface HandoffProblem {
  code: ProblemCode;
  /** Null for something that is missing from the whole file. */
  line: number | null;
  message: string;
}

export type BlockReason =
  | 'INVALID_SUMMARY'
  | 'BAD_PREVIOUS'
  | 'BAD_TITLE'
  | 'NAME_EXISTS'
  | 'NO_FOLDER'
  | 'WRITE_FAILED'
  | 'NOTHING_TO_SUMMARISE'
  | 'AGENT_FAILED';

const MAX_PRINTED_PROBLEMS = 1000;

export function formatProblems(problems: readonly HandoffProblem[]): string {
  const lines = problems
    .slice(0, MAX_PRINTED_PROBLEMS)
    .map(({ code, line, message }) => `- ${line ? `line ${line}: ` : ''}${message} (${code})`);
  if (problems.length > lines.length) lines.push(`- and ${problems.length - lines.length} more, which --json lists`);
  return lines.join('\n');
}

/** A handoff that cannot be completed. It prints as `BLOCKED: <cause>`, and exits with 1. */
export class HandoffBlocked extends EpicycleError {
  constructor(
    readonly reason: BlockReason,
    message: string,
    fix: string,
    readonly problems: readonly HandoffProblem[] = [],
  ) {
    super({ code: 'BLOCKED', exitCode: 1, message, fix: [formatProblems(problems), fix].filter(Boolean).join('\n') });
  }

  override toJSON(): ErrorJson & { reason: BlockReason; problems: readonly HandoffProblem[] } {
    return { ...super.toJSON(), reason: this.reason, problems: this.problems };
  }
}
