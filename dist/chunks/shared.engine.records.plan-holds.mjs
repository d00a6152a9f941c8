import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  diskShelf
} from "./shared.engine.records.shelf.mjs";
import {
  hashedName
} from "./shared.engine.records.state-folder.mjs";
import {
  findHoldsFolder
} from "./shared.base.config.mjs";

// src/engine/records/plan-holds.ts
function isSameStory(a, b) {
  return a.step === b.step || a.slug !== "" && a.slug === b.slug;
}
var PlanHolds = class {
  /** Projects can share a shelf, so each has a name of its own. */
  constructor(shelf, project = ".") {
    this.shelf = shelf;
    this.project = project;
  }
  shelf;
  project;
  of(epic) {
    return this.shelf.read(".", this.#nameOf(epic));
  }
  /** The hold that covers a story, if there is one. */
  on(epic, story) {
    const hold = this.of(epic);
    return hold?.isWhole || hold?.stories.some((other) => isSameStory(other, story)) ? hold : void 0;
  }
  /** A hold on nothing is removed, which keeps the gate quick. */
  set(hold) {
    const name = this.#nameOf(hold.epic);
    if (hold.isWhole || hold.stories.length > 0) this.shelf.write(".", name, { ...hold, version: 1 });
    else this.shelf.remove(".", name);
  }
  /** Notes that a person accepted one story's plan. `stories` are all that the epic has. */
  release(epic, story, stories) {
    const hold = this.on(epic, story);
    if (!hold) return;
    const others = (hold.isWhole ? stories : hold.stories).filter((other) => !isSameStory(other, story));
    this.set({ ...hold, isWhole: false, stories: others.map(({ step, slug }) => ({ step, slug })) });
  }
  #nameOf(epic) {
    return hashedName(`${this.project}
${epic}`.normalize("NFC"));
  }
};
function localPlanHolds(root, env) {
  const { folder, project } = findHoldsFolder(root, env);
  return new PlanHolds(diskShelf(folder), project);
}

export {
  isSameStory,
  PlanHolds,
  localPlanHolds
};
