import type { EpicInputs } from '../settings.js';
export interface CommandParts {
    epic: string;
    rerunArguments: readonly string[];
}
/** The command line that gives `inputs` again. It is one line, and safe to paste. */
export declare function runCommand({ epic, rerunArguments }: CommandParts, inputs: EpicInputs): string;
/** An answer, a note and the acceptance of an overstep are each meant for one run. */
export declare function lastingInputs(given: EpicInputs): EpicInputs;
