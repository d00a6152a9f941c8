import type { Contract } from '../../plan/contract.js';
import type { Dependency } from '../../plan/epic.js';
import type { Place } from '../../plan/place.js';
import type { ToolStory } from '../reader.js';
import { progressOf } from './boxes.js';

/** Gives out an epic's steps in file order. A number that is used again becomes `3-2`, and then `3-3`. */
export function stepGiver(): (wanted: string) => string {
  const taken = new Set<string>();
  const lastSuffix = new Map<string, number>();

  return (wanted) => {
    let step = wanted;

    while (taken.has(step)) {
      const suffix = (lastSuffix.get(wanted) ?? 1) + 1;
      lastSuffix.set(wanted, suffix);
      step = `${wanted}-${suffix}`;
    }

    taken.add(step);
    return step;
  };
}

export function after(step: string | undefined): Dependency[] {
  return step === undefined ? [] : [{ text: step, epic: undefined, step }];
}

interface Placeholder {
  slug: string;
  title: string;
  place: Place;
  advice: string;
}

/** Stands for an epic that has no tasks yet, so that the board shows it with its tool's next step. */
export function storyWithoutTasks({ slug, title, place, advice }: Placeholder): ToolStory {
  const contract = async (): Promise<Contract> => ({ parts: [], acceptance: [] });
  return { step: '1', slug, title, place, depends: [], ...progressOf([]), unplanned: { advice, place }, contract };
}
