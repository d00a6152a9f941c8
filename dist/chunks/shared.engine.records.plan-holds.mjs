import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  diskShelf
} from "./shared.engine.records.shelf.mjs";
import {
  SHAPES
} from "./shared.base.shape.mjs";
import {
  hashedName
} from "./shared.engine.records.state-folder.mjs";
import {
  findHoldsFolder
} from "./shared.base.at-most.mjs";

// src/engine/records/plan-holds.ts
async function textOf(loaded) {
  const { readPlanPrints } = await import("./engine.records.plan-prints.mjs");
  return (await readPlanPrints(loaded)).text;
}
function isSameHeldStory(a, b) {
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
    return this.shelf.read(".", this.#nameOf(epic), SHAPES.hold);
  }
  /** The planning run that holds a story, if one does. */
  async heldBy(loaded) {
    const hold = this.of(loaded.epic.name);
    const isThisStory = (other) => isSameHeldStory(other, loaded.story);
    if (hold?.isWhole || hold?.stories.some(isThisStory)) return hold.runId;
    if (!hold?.texts?.some(isThisStory)) return void 0;
    const text = await textOf(loaded);
    return hold.texts.find((held) => held.text === text)?.runId;
  }
  /** Without `texts`, those that are held already stay held. A hold on nothing is removed, which keeps the gate quick. */
  set(hold) {
    const name = this.#nameOf(hold.epic);
    const texts = hold.texts ?? this.of(hold.epic)?.texts ?? [];
    const holdsNothing = !hold.isWhole && hold.stories.length === 0 && texts.length === 0;
    if (holdsNothing) this.shelf.remove(".", name);
    else this.shelf.write(".", name, { ...hold, texts, version: 1 });
  }
  /** Adds to the epic's hold. Each of `added` is held both by its story and by its text. */
  add(epic, runId, added) {
    const hold = this.of(epic) ?? { epic, runId, isWhole: false, stories: [] };
    const newStories = added.filter((story) => !hold.stories.some((other) => isSameHeldStory(other, story)));
    const newTexts = added.filter(({ text }) => !hold.texts?.some((other) => other.text === text));
    this.set({
      ...hold,
      stories: [...hold.stories, ...newStories.map(({ step, slug }) => ({ step, slug }))],
      texts: [...hold.texts ?? [], ...newTexts.map(({ step, slug, text }) => ({ step, slug, text, runId }))]
    });
  }
  /** The epic's held texts, without those that a review or a person has now accepted. */
  textsExcept(epic, accepted) {
    return this.of(epic)?.texts?.filter(({ text }) => !accepted.includes(text)) ?? [];
  }
  /** Notes that a person accepted one story's plan, as its files have it now. */
  async release(loaded) {
    const { epic, story } = loaded;
    const hold = await this.heldBy(loaded) && this.of(epic.name);
    if (!hold) return;
    const others = (hold.isWhole ? epic.stories : hold.stories).filter((other) => !isSameHeldStory(other, story));
    this.set({
      ...hold,
      isWhole: false,
      stories: others.map(({ step, slug }) => ({ step, slug })),
      texts: this.textsExcept(epic.name, [await textOf(loaded)])
    });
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
  isSameHeldStory,
  PlanHolds,
  localPlanHolds
};
