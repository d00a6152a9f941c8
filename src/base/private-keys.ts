const HEADER = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const FOOTER = /^-----END [A-Z0-9 ]{0,40}-----/;

/** Room for a PEM's own headers, or for what a tool puts before each line, such as its number. */
const MAX_GAP = 200;

/** Base64 that is neither a hash nor a path. */
function isKeyMaterial(run: string): boolean {
  const line = run.slice(0, 64);
  return line.replace(/[^A-Z]/g, '').length >= line.length / 5 && !/^x+$/i.test(line);
}

/** How far the key's lines reach into `body`. Zero when a header is only being talked about. */
function materialLength(body: string): number {
  let end = 0;
  for (const run of body.matchAll(/[A-Za-z0-9+/]{24}[A-Za-z0-9+/]*={0,2}/g)) {
    if (run.index - end > MAX_GAP) break;
    if (end > 0 || isKeyMaterial(run[0])) end = run.index + run[0].length;
  }
  return end;
}

function isOnlyBase64(body: string): boolean {
  const joined = body.replace(/ {0,20}(?:[\r\n]|\\[rn]) {0,20}/g, '');
  return /^[A-Za-z0-9+/=]{16,}$/.test(joined) && !/x{12}/i.test(joined);
}

/** Where `text` holds a private key, whole or cut short, however its lines are quoted or escaped. */
export function findPrivateKeys(text: string): [start: number, end: number][] {
  return [...text.matchAll(HEADER)].flatMap((header): [number, number][] => {
    const start = header.index + header[0].length;
    const dashes = text.indexOf('-----', start);
    const body = text.slice(start, dashes < 0 ? undefined : dashes);
    const material = materialLength(body);
    const footer = FOOTER.exec(text.slice(start + body.length, start + body.length + 60))?.[0];
    if (footer && body.length - material <= MAX_GAP) {
      if (material > 0 || isOnlyBase64(body)) return [[header.index, dashes + footer.length]];
    }
    return material > 0 ? [[header.index, start + material]] : [];
  });
}
