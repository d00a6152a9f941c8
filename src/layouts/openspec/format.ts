// How an OpenSpec change is drafted and checked.
import form from '../../../templates/prompts/planning/openspec-writing.md?raw';
import { usageError } from '../../base/errors.js';
import { journalledFormat } from '../journalled/format.js';
import type { NewEpic, PlanFormat } from '../plan-format.js';
import { changeProblems } from './validate.js';

const CHANGE_NAME = /^(?!archive$)[a-z0-9]+(?:-[a-z0-9]+)*$/;

export const openSpecFormat: PlanFormat = {
  ...journalledFormat(form),

  newEpic(name): NewEpic {
    if (!CHANGE_NAME.test(name)) {
      const fix = 'Use lower-case letters, digits and single hyphens, such as add-coupons.';
      throw usageError(`OpenSpec does not allow ${JSON.stringify(name)} as the name of a change`, fix);
    }

    const folder = `openspec/changes/${name}`;
    return { folder, path: `${folder}/proposal.md` };
  },

  epicProblems: changeProblems,
};
