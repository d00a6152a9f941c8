import { mapStrings } from '../../base/map-strings.js';
import { findSecrets, redactSecrets } from '../../base/secrets.js';
import type { MarkdownDocument } from '../../markdown/document.js';

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** `content` with every credential in it redacted, and a warning for each kind. */
export function redactedContent<Content extends { source: string; warnings: string[] }>(content: Content): Content {
  const kinds = new Set(findSecrets([...new Set(stringsIn(content))].join('\n')).map(({ kind }) => kind));
  if (kinds.size === 0) return content;
  const redacted = mapStrings(content, redactSecrets);
  for (const kind of kinds) {
    redacted.warnings.push(
      `a credential (${kind}) was redacted. Revoke it, and remove it from ${content.source} or its stories`,
    );
  }
  return redacted;
}

/** A file with this mark contributes nothing to a summary. */
export function isSecret({ lines }: MarkdownDocument): boolean {
  return lines.some((line) => line.includes('<!--') && /<!--\s*secret\s*-->/i.test(line));
}
