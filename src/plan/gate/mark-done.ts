import { applyEdits } from '../../base/atomic-write.js';
import type { DiskFiles } from '../../base/disk-files.js';
import type { Plans } from '../plans.js';
import type { LoadedStory } from './decide.js';
import { type DonePlan, type DoneRequest, planDone } from './done.js';
import { type VerifyFailure, verifyRefusal } from './done-refusals.js';
import { withEpicLocked } from './epic-lock.js';

/** Runs the project's tests on a story's work, and returns undefined when they pass. */
export type Verifier = (story: LoadedStory) => Promise<VerifyFailure | undefined>;

interface MarkRequest extends DoneRequest {
  /** Is asked about a story that has changed since its approval. */
  verify?: Verifier | undefined;
}

/** The epic's file is read again under a lock, so that two stories which are accepted at once both stay DONE. */
async function withLockedPlan(
  disk: DiskFiles,
  plans: Plans,
  request: DoneRequest,
  use: (plan: DonePlan) => void,
): Promise<DonePlan> {
  return withEpicLocked(disk, await plans.load(request.epic), async () => {
    const plan = await planDone(plans, request);
    if (plan.refusal) throw plan.refusal;

    use(plan);
    return plan;
  });
}

/** Accepts a story on the disk that `plans` reads, or throws the refusal. */
export async function markDone(disk: DiskFiles, plans: Plans, request: MarkRequest): Promise<DonePlan> {
  const { verify, force } = request;
  const needsVerify = ({ standing }: DonePlan): boolean => !!verify && !force && standing?.name === 'changed-since';

  const plan = await withLockedPlan(disk, plans, request, (first) => {
    if (!needsVerify(first)) applyEdits(disk, first.edits);
  });
  if (!verify || !plan.standing || !needsVerify(plan)) return plan;

  // Tests can take minutes, so they run with the lock released, and the story is judged again after them.
  const failure = await verify(plan);
  if (failure) throw verifyRefusal(plan, plan.standing, failure);

  return withLockedPlan(disk, plans, request, ({ edits }) => applyEdits(disk, edits));
}
