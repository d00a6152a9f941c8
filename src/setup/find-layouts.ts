import type { Files } from '../base/files.js';
import { hasOwnPlans, type PlanSettings } from '../layouts/choose.js';
import { openPlans } from '../layouts/layouts.js';
import { TOOL_LAYOUTS } from '../layouts/table.js';

/** The layouts that have plans in the repository, whatever the config lists. A plan that cannot be read counts too. */
export async function findLayouts(files: Files, settings: PlanSettings): Promise<string[]> {
  const found = (await hasOwnPlans(files, settings)) ? ['tracker'] : [];

  for (const { name } of TOOL_LAYOUTS) {
    const { epics, broken } = await openPlans(files, { ...settings, layouts: [name] }).loadAll({ archived: true });
    if (epics.length + broken.length > 0) found.push(name);
  }

  return found;
}

/** As a value in the config. */
export function layoutList(layouts: readonly string[]): string {
  return `[${layouts.join(', ')}]`;
}
