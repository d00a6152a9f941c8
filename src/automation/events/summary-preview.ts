import { posix } from 'node:path';
import { decodeUrlPath } from '../../base/url-path.js';
import { codeBlock, disarm } from '../../github/safe-text.js';
import { GENERATED_COMMENT } from '../../memory/conventions.js';

/**
 * A summary as part of a comment or a job summary. Its relative links mean nothing there, so `urlOf` gives each
 * file's web page.
 */
export function summaryPreview(text: string, path: string, urlOf: (path: string) => string): string {
  const end = text.startsWith('---\n') ? text.indexOf('\n---\n') : -1;
  const body = text
    .slice(end < 0 ? 0 : end + 5)
    .replace(GENERATED_COMMENT, '')
    .replace(/^#{1,2} /gm, '###$&')
    .replace(/\]\((?![a-z][a-z+]{0,20}:|[#/])([^()\s#]{1,1000})/gi, (_, target: string) => {
      return `](${urlOf(posix.join(posix.dirname(path), decodeUrlPath(target)))}`;
    });
  const frontMatter = `<details><summary>Front matter</summary>\n\n${codeBlock(text.slice(4, end), 'yaml')}\n\n</details>`;
  return [disarm(body.trim()), ...(end < 0 ? [] : [frontMatter])].join('\n\n');
}
