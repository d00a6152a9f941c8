// The plans whose approval a planning run did not accept. The gate stays closed for them, whatever their files say.
import type { Story } from '../../plan/epic.js';
import type { LoadedStory } from '../../plan/gate/decide.js';
import type { Environment } from '../../process/environment.js';
import { findHoldsFolder } from './holds-folder.js';
import { SHAPES } from './shapes.js';
import { diskShelf, type Shelf } from './shelf.js';
import { hashedName } from './state-folder.js';

export type HeldStory = Pick<Story, 'step' | 'slug'>;

/** One version of a story's plan. `text` is that of its `PlanPrints`. */
export type HeldText = HeldStory & { text: string; runId: string };

/** This is stored format: add keys, and change none. */
export interface PlanHold {
  epic: string;
  /** The planning run that last had the epic. */
  runId: string;
  /** Set while a pass has not been judged, and may have touched any story. */
  isWhole: boolean;
  /** These are held whatever their text is, so that an edit does not open the gate. */
  stories: readonly HeldStory[];
  /**
   * The texts that were made to look approved. Each stays held after another text of its story has been accepted,
   * because a branch may still have it.
   */
  texts?: readonly HeldText[];
}

/** Its code is loaded on demand, because the gate seldom needs it. */
async function textOf(loaded: LoadedStory): Promise<string> {
  const { readPlanPrints } = await import('./plan-prints.js');
  return (await readPlanPrints(loaded)).text;
}

/** Either name is enough, since a story can be renumbered and its file can be renamed. */
export function isSameHeldStory(a: HeldStory, b: HeldStory): boolean {
  return a.step === b.step || (a.slug !== '' && a.slug === b.slug);
}

export class PlanHolds {
  /** Projects can share a shelf, so each has a name of its own. */
  constructor(
    private readonly shelf: Shelf,
    private readonly project = '.',
  ) {}

  of(epic: string): PlanHold | undefined {
    return this.shelf.read('.', this.#nameOf(epic), SHAPES.hold);
  }

  /** The planning run that holds a story, if one does. */
  async heldBy(loaded: LoadedStory): Promise<string | undefined> {
    const hold = this.of(loaded.epic.name);
    const isThisStory = (other: HeldStory): boolean => isSameHeldStory(other, loaded.story);
    if (hold?.isWhole || hold?.stories.some(isThisStory)) return hold.runId;
    if (!hold?.texts?.some(isThisStory)) return undefined;

    const text = await textOf(loaded);
    return hold.texts.find((held) => held.text === text)?.runId;
  }

  /** Without `texts`, those that are held already stay held. A hold on nothing is removed, which keeps the gate quick. */
  set(hold: PlanHold): void {
    const name = this.#nameOf(hold.epic);
    const texts = hold.texts ?? this.of(hold.epic)?.texts ?? [];
    const holdsNothing = !hold.isWhole && hold.stories.length === 0 && texts.length === 0;

    if (holdsNothing) this.shelf.remove('.', name);
    else this.shelf.write('.', name, { ...hold, texts, version: 1 });
  }

  /** Adds to the epic's hold. Each of `added` is held both by its story and by its text. */
  add(epic: string, runId: string, added: readonly Omit<HeldText, 'runId'>[]): void {
    const hold = this.of(epic) ?? { epic, runId, isWhole: false, stories: [] };
    const newStories = added.filter((story) => !hold.stories.some((other) => isSameHeldStory(other, story)));
    const newTexts = added.filter(({ text }) => !hold.texts?.some((other) => other.text === text));

    this.set({
      ...hold,
      stories: [...hold.stories, ...newStories.map(({ step, slug }) => ({ step, slug }))],
      texts: [...(hold.texts ?? []), ...newTexts.map(({ step, slug, text }) => ({ step, slug, text, runId }))],
    });
  }

  /** The epic's held texts, without those that a review or a person has now accepted. */
  textsExcept(epic: string, accepted: readonly string[]): HeldText[] {
    return this.of(epic)?.texts?.filter(({ text }) => !accepted.includes(text)) ?? [];
  }

  /** Notes that a person accepted one story's plan, as its files have it now. */
  async release(loaded: LoadedStory): Promise<void> {
    const { epic, story } = loaded;
    const hold = (await this.heldBy(loaded)) && this.of(epic.name);
    if (!hold) return;

    const others = (hold.isWhole ? epic.stories : hold.stories).filter((other) => !isSameHeldStory(other, story));
    this.set({
      ...hold,
      isWhole: false,
      stories: others.map(({ step, slug }) => ({ step, slug })),
      texts: this.textsExcept(epic.name, [await textOf(loaded)]),
    });
  }

  #nameOf(epic: string): string {
    return hashedName(`${this.project}\n${epic}`.normalize('NFC'));
  }
}

export function localPlanHolds(root: string, env: Environment): PlanHolds {
  const { folder, project } = findHoldsFolder(root, env);
  return new PlanHolds(diskShelf(folder), project);
}
