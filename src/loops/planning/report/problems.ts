import { formatPlace } from '../../../plan/place.js';
import type { Problem } from '../../../plan/problem.js';

/** Such as `plan/story-01.md:7: NO_PROOF: Step 01 has no proof for A2. Add …`. */
export function describeProblem({ code, message, fix = '', file, line = 1 }: Omit<Problem, 'severity'>): string {
  return `${formatPlace({ file, line })}: ${code}: ${message}. ${fix}`.trimEnd();
}
