/** Thrown by a handler to answer with an error. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: object[],
  ) {
    super(message);
  }
}

export function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Refusal(404, 'Not Found');
  return value;
}

export const invalid = (message: string) => new Refusal(422, 'Validation Failed', [{ code: 'custom', message }]);

export function checkBodySize(body: string | undefined) {
  if (body && Buffer.byteLength(body) > 65_536) throw invalid('Body is too long (maximum is 65536 characters)');
}

export const NO_DRAFTS = 'Draft pull requests are not supported in this repository.';
