// A body parser in front of the middleware has read the delivery already, and Probot would wait for it in vain.
import type { IncomingMessage } from 'node:http';

type ParsedRequest = IncomingMessage & { body?: unknown; rawBody?: unknown };

/** The signature covers the very bytes that GitHub sent, so a parsed body is used only when no parser has kept them. */
function textOf({ body, rawBody }: ParsedRequest): { text: string; isExact: boolean } {
  for (const kept of [rawBody, body]) {
    if (typeof kept === 'string') return { text: kept, isExact: true };
    if (kept instanceof Uint8Array) return { text: Buffer.from(kept).toString(), isExact: true };
  }
  return { text: JSON.stringify(body ?? {}), isExact: false };
}

/** A request from which Probot can read the delivery. The host's own request is left as it is for its other routes. */
export function readable(request: ParsedRequest): { request: IncomingMessage; isExact: boolean } {
  if (!request.readableDidRead) return { request, isExact: true };

  const { text, isExact } = textOf(request);
  return { request: Object.create(request, { body: { value: text } }), isExact };
}
