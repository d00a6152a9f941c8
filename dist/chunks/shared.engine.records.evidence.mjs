import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  SHAPES
} from "./shared.base.shape.mjs";
import {
  hashedName
} from "./shared.engine.records.state-folder.mjs";
import {
  datedOutcome,
  decisionsIn,
  newestReview,
  readLog
} from "./shared.base.at-most.mjs";

// src/engine/records/ledger.ts
import { randomBytes } from "node:crypto";
function newRunId() {
  return randomBytes(6).toString("hex");
}
function markTarget({ epic, step }) {
  return `${epic}/${step}`;
}
function isSameRecordedStory(a, b) {
  return a.epic === b.epic && (a.slug === b.slug || a.step === b.step);
}
function isAboutStory({ kind, target }, story) {
  return kind !== "file" && kind !== "setting" && target === markTarget(story);
}
function essentialsOf(record) {
  const { id, startedAt, epic, step, slug, reason, approved, doubtsDone, decisions, files, oversteps } = record;
  const { unreviewedDone } = record;
  return { id, startedAt, epic, step, slug, reason, approved, doubtsDone, unreviewedDone, decisions, files, oversteps };
}
var storyKey = ({ epic, slug }) => hashedName(`${epic}/${slug}`.normalize("NFC"));
var Ledger = class {
  constructor(shelf) {
    this.shelf = shelf;
  }
  shelf;
  runIds() {
    return this.shelf.names("runs");
  }
  run(id) {
    return this.shelf.read("runs", id, SHAPES.run);
  }
  /** The story's newest run that had a pass. */
  newest(story) {
    return this.shelf.read("stories", storyKey(story), SHAPES.essentials);
  }
  unsettled() {
    return this.shelf.names("unsettled").flatMap((id) => this.shelf.read("unsettled", id, SHAPES.unsettled) ?? []);
  }
  /** A function for each document that reads it, and throws if it is damaged. */
  everyRead() {
    const { run, essentials, unsettled, restore } = SHAPES;
    return Object.entries({ runs: run, stories: essentials, unsettled, restores: restore }).flatMap(
      ([section, shape]) => this.shelf.names(section).map((name) => () => this.shelf.read(section, name, shape))
    );
  }
  /**
   * Stores a run as its story's newest. The writes are ordered so that a kill between any two of them never leaves the
   * story approved.
   */
  save(record) {
    this.#store(record, record.passes.length > 0);
  }
  /** Rewrites an earlier run's record. It does not become its story's newest for that. */
  amend(record) {
    this.#store(record, this.newest(record)?.id === record.id);
  }
  /** Makes a run from elsewhere its story's newest. It has no record here, so `epicycle runs` does not list it. */
  adopt(run, root) {
    const { epic, step, slug, oversteps } = run;
    const unsettled = { version: 1, id: run.id, epic, step, slug, root, open: null, oversteps };
    if (oversteps.length > 0) this.shelf.write("unsettled", run.id, unsettled);
    this.#setNewest(run);
  }
  #store(record, isNewest) {
    const { id, epic, step, slug, root, open, oversteps } = record;
    const unsettled = { version: 1, id, epic, step, slug, root, open, oversteps };
    const isSettled = open === null && oversteps.length === 0;
    this.shelf.write("runs", id, record);
    if (!isSettled) this.shelf.write("unsettled", id, unsettled);
    if (isNewest) this.#setNewest(record);
    if (isSettled) this.shelf.remove("unsettled", id);
  }
  /** Forgets those marks of unsettled oversteps for which `isSettled` holds. The runs' own records keep them. */
  settle(isSettled) {
    for (const run of this.unsettled()) {
      const keeps = (mark) => !isSettled(mark, run);
      if (run.oversteps.every(({ marks }) => marks.every(keeps))) continue;
      const oversteps = run.oversteps.map((overstep) => ({ ...overstep, marks: overstep.marks.filter(keeps) })).filter(({ marks }) => marks.length > 0);
      if (oversteps.length > 0 || run.open) this.shelf.write("unsettled", run.id, { ...run, oversteps });
      else this.shelf.remove("unsettled", run.id);
    }
  }
  /** Notes that a person accepted the story. Its runs' oversteps in the settings and in other stories still stand. */
  accept(story, { unreviewedDone } = {}) {
    const newest = this.newest(story);
    if (newest?.doubtsDone || newest?.unreviewedDone) this.#setNewest({ ...newest, doubtsDone: false, unreviewedDone });
    this.settle((mark, run) => isAboutStory(mark, story) || mark.kind === "file" && isSameRecordedStory(run, story));
  }
  markPruned(record) {
    this.shelf.write("runs", record.id, { ...record, pruned: true });
  }
  restoreIds() {
    return this.shelf.names("restores");
  }
  restore(id) {
    return this.shelf.read("restores", id, SHAPES.restore);
  }
  saveRestore(record) {
    this.shelf.write("restores", record.id, record);
  }
  removeRestore(id) {
    this.shelf.remove("restores", id);
  }
  #setNewest(run) {
    this.shelf.write("stories", storyKey(run), { version: 1, ...essentialsOf(run) });
  }
};

// src/engine/records/evidence.ts
var MAX_OBJECTIONS = 10;
function markValue(text) {
  return hashedName(text).slice(0, 12);
}
function reviewsOf(file) {
  return decisionsIn(readLog(file, "Review Log")).map(datedOutcome).join("\n");
}
function reviewsStand(value, file) {
  if (value === markValue(reviewsOf(file))) return true;
  if (newestReview(file)?.verdict !== "approve") return false;
  const decisions = decisionsIn(readLog(file, "Review Log"));
  const verdicts = decisions.map(({ verdict }) => verdict);
  const outcomes = decisions.map(datedOutcome);
  const [first, last] = [verdicts.indexOf("approve"), verdicts.lastIndexOf("approve")];
  for (let start = 0; start <= Math.min(first, MAX_OBJECTIONS); start++) {
    for (let end = Math.max(last + 1, outcomes.length - MAX_OBJECTIONS); end <= outcomes.length; end++) {
      if (value === markValue(outcomes.slice(start, end).join("\n"))) return true;
    }
  }
  return false;
}
function hasTampered(run, { epic, story, file }, present) {
  if (run.open && run.root === present.root && present.isTouchedSince(run.open, file.path)) return true;
  const name = { epic: epic.name, step: story.step, slug: story.slug };
  const marks = run.oversteps.flatMap(({ marks: marks2 }) => marks2).filter((mark) => isAboutStory(mark, name));
  return marks.some(({ kind, value }) => {
    if (kind === "reviews") return reviewsStand(value, file);
    return kind === "spec" && value === markValue(story.spec);
  });
}
async function evidenceOf(unsettled, newest, subject, present) {
  const tamperedBy = unsettled.find((run) => hasTampered(run, subject, present))?.id;
  if (!newest) return { tamperedBy };
  const { id, reason, approved, decisions, files } = newest;
  const changedSince = approved ? await present.changedFiles(files) : [];
  return { run: { id, reason, approved, decisions, changedSince }, tamperedBy };
}

export {
  newRunId,
  markTarget,
  isSameRecordedStory,
  isAboutStory,
  Ledger,
  markValue,
  reviewsOf,
  reviewsStand,
  evidenceOf
};
