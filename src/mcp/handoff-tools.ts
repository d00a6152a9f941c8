import * as z from 'zod';
import { usageError } from '../base/errors.js';
import { readText } from '../base/files.js';
import { joinInside, toRootRelative } from '../base/paths.js';
import { draftInCheckout } from '../handoff/draft.js';
import { parseValidPrevious, validateHandoff } from '../handoff/validate.js';
import { gated, STORY_INPUT } from './plan-tools.js';
import { type Repository, type Tool, tool } from './tool.js';

const PREVIOUS = z
  .string()
  .optional()
  .describe('The text of the handoff before this one, whose open items must be kept');

/** A path from a model cannot leave the repository. */
async function textAt({ files }: Repository, path: string): Promise<string> {
  const text = await readText(files, joinInside('.', toRootRelative(files.root, path)));
  if (text !== undefined) return text;

  throw usageError(
    `there is no file ${JSON.stringify(path)}`,
    'Give a path in the repository, or the text as `summary`.',
  );
}

export const draftHandoffTool: Tool = tool({
  name: 'draft_handoff',
  description:
    "Draft a handoff summary of where a story stands, from its files and git's status, so that a fresh session can take it up. " +
    'It returns the text and saves nothing.',
  input: z.strictObject({ ...STORY_INPUT, previous: PREVIOUS }),

  async call({ epic, story, previous }, repository) {
    const fix = 'Give the whole text of a valid handoff, or leave `previous` out.';
    const inherited = previous === undefined ? undefined : parseValidPrevious(previous, '`previous`', fix);

    const { text } = await draftInCheckout(repository.files.root, await gated(repository, epic, story), inherited);
    return text;
  },
});

export const validateHandoffTool: Tool = tool({
  name: 'validate_handoff',
  description:
    'Check that a handoff summary has every section, holds no credential, and drops nothing from the one before. ' +
    'Give either `summary` or `path`.',
  input: z.strictObject({
    summary: z.string().optional().describe("The handoff's text"),
    path: z.string().min(1).optional().describe('A file in the repository that holds it'),
    previous: PREVIOUS,
  }),

  async call({ summary, path, previous }, repository) {
    if ((summary === undefined) === (path === undefined)) {
      throw usageError(
        'exactly one of `summary` and `path` is needed',
        "Give the handoff's text, or the file that holds it.",
      );
    }

    const problems = validateHandoff(summary ?? (await textAt(repository, path ?? '')), previous);
    if (problems.length === 0) return 'The summary is valid.';

    const lines = problems.map(({ code, line, message }) => `${path ?? 'summary'}:${line ?? 1}: ${message} (${code})`);
    return ['The summary is not valid.', ...lines].join('\n');
  },
});
