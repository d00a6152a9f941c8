import { applyEdits } from '../../base/atomic-write.js';
import type { DiskFiles } from '../../base/disk-files.js';
import type { Plans } from '../plans.js';
import { withEpicLocked } from './epic-lock.js';
import { loadStory, type StoryRequest } from './gate.js';

/** Brings the planning tool's own status field in step with the story's journal, on the disk that `plans` reads. */
export async function copyStatus(disk: DiskFiles, plans: Plans, request: StoryRequest): Promise<void> {
  await withEpicLocked(disk, await plans.load(request.epic), async () => {
    const { story } = await loadStory(plans, request);
    applyEdits(disk, story.journal?.copyEdits() ?? []);
  });
}
