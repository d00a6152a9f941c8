// The plans whose approval a planning run did not accept. The gate stays closed for them, whatever their files say.
import type { Story } from '../../plan/epic.js';
import type { Environment } from '../../process/environment.js';
import { findHoldsFolder } from './holds-folder.js';
import { diskShelf, type Shelf } from './shelf.js';
import { hashedName } from './state-folder.js';

export type HeldStory = Pick<Story, 'step' | 'slug'>;

/** This is stored format: add keys, and change none. */
export interface PlanHold {
  epic: string;
  /** The planning run that last had the epic. */
  runId: string;
  /** Set while a pass has not been judged, and may have touched any story. */
  isWhole: boolean;
  stories: readonly HeldStory[];
}

/** Either name is enough, since a story can be renumbered and its file can be renamed. */
export function isSameStory(a: HeldStory, b: HeldStory): boolean {
  return a.step === b.step || (a.slug !== '' && a.slug === b.slug);
}

export class PlanHolds {
  /** Projects can share a shelf, so each has a name of its own. */
  constructor(
    private readonly shelf: Shelf,
    private readonly project = '.',
  ) {}

  of(epic: string): PlanHold | undefined {
    return this.shelf.read('.', this.#nameOf(epic));
  }

  /** The hold that covers a story, if there is one. */
  on(epic: string, story: HeldStory): PlanHold | undefined {
    const hold = this.of(epic);
    return hold?.isWhole || hold?.stories.some((other) => isSameStory(other, story)) ? hold : undefined;
  }

  /** A hold on nothing is removed, which keeps the gate quick. */
  set(hold: PlanHold): void {
    const name = this.#nameOf(hold.epic);
    if (hold.isWhole || hold.stories.length > 0) this.shelf.write('.', name, { ...hold, version: 1 });
    else this.shelf.remove('.', name);
  }

  /** Notes that a person accepted one story's plan. `stories` are all that the epic has. */
  release(epic: string, story: HeldStory, stories: readonly HeldStory[]): void {
    const hold = this.on(epic, story);
    if (!hold) return;

    const others = (hold.isWhole ? stories : hold.stories).filter((other) => !isSameStory(other, story));
    this.set({ ...hold, isWhole: false, stories: others.map(({ step, slug }) => ({ step, slug })) });
  }

  #nameOf(epic: string): string {
    return hashedName(`${this.project}\n${epic}`.normalize('NFC'));
  }
}

export function localPlanHolds(root: string, env: Environment): PlanHolds {
  const { folder, project } = findHoldsFolder(root, env);
  return new PlanHolds(diskShelf(folder), project);
}
