// How oversteps are told to the operator, and what undoes them.

import { groupBy } from '../../base/group-by.js';
import type { Unsettled } from '../records/ledger.js';
import type { Mark, Overstep } from '../records/record.js';
import type { Recorder } from '../records/recorder.js';
import type { Run } from '../run.js';
import type { Stop, Undo } from '../stops.js';

/** The oversteps of each step, which are told and undone together. */
function byStep(oversteps: readonly Overstep[]): [Overstep, ...Overstep[]][] {
  const groups = groupBy(oversteps, ({ runId, who, pass }) => `${runId} ${who} ${pass}`);
  return [...groups.values()] as [Overstep, ...Overstep[]][];
}

function undoOf(oversteps: readonly Overstep[]): Undo[] {
  const withCheckpoint = byStep(oversteps).filter(([{ pass }]) => pass > 0);
  return withCheckpoint.map((group) => {
    const [{ runId, pass }] = group;
    return { runId, pass, paths: [...new Set(group.flatMap(({ paths }) => paths))] };
  });
}

/** The stop for the oversteps of one step, if it had any. */
export function overstepStop(oversteps: readonly Overstep[]): Stop | undefined {
  const [first] = oversteps;
  if (!first) return undefined;

  const deeds = oversteps.map(({ what }) => what).join('; it ');
  return { reason: 'OVERSTEP', detail: `The ${first.who} overstepped: it ${deeds}.`, undo: undoOf(oversteps) };
}

/** A sentence on each step that overstepped in an earlier run. */
function describeOversteps(oversteps: readonly Overstep[]): string {
  const sentences = byStep(oversteps).map((group) => {
    const [{ who, runId }] = group;
    return `The ${who} of run ${runId} overstepped: it ${group.map(({ what }) => what).join('; it ')}.`;
  });
  return sentences.join(' ');
}

/** The stop for the oversteps of earlier runs that still stand, unless the operator accepts them. */
export function standingStop(
  { notebook }: Run,
  { ledger }: Recorder,
  standing: readonly Overstep[],
  isAccepted: boolean,
): Stop | undefined {
  if (standing.length === 0) return undefined;
  if (isAccepted) {
    notebook.remark(`${describeOversteps(standing)} The operator accepted that change.`);
    return undefined;
  }

  // A run that took place elsewhere left no checkpoint here.
  const undo = undoOf(standing).filter(({ runId }) => ledger.run(runId));
  return { reason: 'OVERSTEP', detail: `${describeOversteps(standing)} That change still stands.`, undo };
}

/** The unsettled oversteps of other runs, each with only those of its marks that `bears` on this run. */
export function overstepsOnRecord(recorder: Recorder, bears: (mark: Mark, run: Unsettled) => boolean): Overstep[] {
  return recorder
    .unsettled()
    .flatMap((other) =>
      other.oversteps.map((overstep) => ({ ...overstep, marks: overstep.marks.filter((mark) => bears(mark, other)) })),
    );
}
