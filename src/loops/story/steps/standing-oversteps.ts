import { idsNow, marksStand } from '../../../engine/oversteps/marks.js';
import { overstepsOnRecord, standingStop } from '../../../engine/oversteps/stops.js';
import { isAboutStory, isSameRecordedStory, type Unsettled } from '../../../engine/records/ledger.js';
import type { Mark } from '../../../engine/records/record.js';
import type { Stop } from '../../../engine/stops.js';
import { markedPlan } from '../judging/marks.js';
import { recordedStory, type StoryFacts } from '../judging/story-facts.js';
import type { StoryRun } from '../story-run.js';

/** Only a run of the overstepping story settles these. Honest work never repeats such a change, so one that stays on record stops nobody by chance. */
const OWN_STORY_SETTLES: readonly Mark['kind'][] = ['setting', 'acceptance'];

/**
 * The stop for the oversteps that still stand and bear on this story: its own runs', any run's in this story's files,
 * and any run's in the settings. Without a stop, those that can no longer come back are settled for good.
 */
export async function standingOverstep(run: StoryRun, facts: StoryFacts): Promise<Stop | undefined> {
  const { recorder, workspace, settings } = run.parts;
  const story = recordedStory(facts);
  const bearsOnStory = (mark: Mark, other: Unsettled): boolean =>
    isSameRecordedStory(other, story) || mark.kind === 'setting' || isAboutStory(mark, story);

  const onRecord = overstepsOnRecord(recorder, bearsOnStory);
  const standing = await marksStand(
    [...onRecord, ...recorder.givenOversteps],
    markedPlan(facts),
    idsNow(workspace.history),
  );

  const stop = standingStop(run, recorder, standing, settings.acceptChanges);
  if (stop) return stop;

  const accepted = new Set(standing.map(({ runId }) => runId));
  recorder.ledger.settle((mark, other) => {
    if (!bearsOnStory(mark, other)) return false;
    if (accepted.has(other.id)) return true;

    // An overstep that does not stand here may still stand in the worktree where it happened, or on its story's branch.
    const waitsForOwnStory = OWN_STORY_SETTLES.includes(mark.kind) && !isSameRecordedStory(other, story);
    return other.root === workspace.root && !waitsForOwnStory;
  });
  return undefined;
}
