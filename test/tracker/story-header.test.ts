import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skimStoryFile } from '../../src/plan/story-file/skimmed-story.js';
import { parseStoryFile } from '../../src/plan/story-file/story-file.js';
import { runs } from '../support/seed.js';

const line = fc.constantFrom(
  ...['# Title', '## Part', '### Detail', '', '', 'Status: DONE', '- **Plan:** approved', 'words', '  words', '==='],
  ...['---', 'title: x', '```', '`\u200B``', '<!--', '-->', '<<<<<<< ours', `${'> '.repeat(101)}deep`],
);

function outcome(parse, text) {
  try {
    const { header, document } = parse(Buffer.from(text), 'story.md');
    return { header, unclosed: document.unclosed };
  } catch (error) {
    return error.toJSON();
  }
}

test("reading only a story's header gives the same header and the same faults as reading all of it", () => {
  fc.assert(
    fc.property(fc.array(line, { maxLength: 7 }), fc.constantFrom('\n', '\r\n', '\r'), (lines, ending) => {
      const text = lines.join(ending);
      expect(outcome(skimStoryFile, text)).toEqual(outcome(parseStoryFile, text));
    }),
    runs(3000),
  );
});
