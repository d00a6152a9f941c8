/** State kept in a comment's first line: `<!-- epicycle:v1 KIND {"key":"value"} -->`. */
export interface Marker {
  kind: string;
  data: Record<string, unknown>;
}

const FIRST_LINE = /^<!-- epicycle:v1 ([a-z-]{1,40}) (\{[^\r\n]{0,60000}\}) -->(?:\r?\n|$)/;

export function formatMarker({ kind, data }: Marker): string {
  // These could end the HTML comment, or notify someone.
  const json = JSON.stringify(data).replace(/[<>@]|-(?=-)/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
  return `<!-- epicycle:v1 ${kind} ${json} -->`;
}

/** The marker that opens `body`. One anywhere else, or of another version, is only text. Says nothing of trust. */
export function parseMarker(body: string): Marker | undefined {
  const [, kind, json] = FIRST_LINE.exec(body) ?? [];
  if (!kind || !json) return undefined;
  try {
    return { kind, data: JSON.parse(json) };
  } catch {
    return undefined;
  }
}

/** What a reader sees of a marked comment. */
export function withoutMarker(body: string): string {
  return body.replace(FIRST_LINE, '').trimStart();
}
