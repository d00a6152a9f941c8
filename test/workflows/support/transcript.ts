import { writeTree } from '../../support/workspace.js';

const WRITES_TEXT = /^(POST|PATCH) .*\/(issues\/\d+\/comments|issues\/comments\/\d+|pulls|pulls\/\d+)$/;

/** Writes each version of each comment and pull request that Epicycle sent, in order, for a person to read. */
export function writeTranscript({ calls }, folder: string) {
  const writes = calls.filter(({ line, status, body }) => WRITES_TEXT.test(line) && status < 300 && body.body);

  const files = writes.map(({ line, body: { title, body } }, index) => {
    const [, method, place] = WRITES_TEXT.exec(line);
    const name = `${String(index + 1).padStart(2, '0')}-${method === 'POST' ? 'new' : 'edit'}-${place.replaceAll('/', '-')}.md`;
    return [name, title ? `# ${title}\n\n${body}\n` : `${body}\n`];
  });
  writeTree(folder, Object.fromEntries(files));
}
