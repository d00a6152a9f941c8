/** Puts `load` off until its result is first asked for, and then keeps that result. */
export function once<Result>(load: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;

  return () => {
    result ??= load();
    return result;
  };
}
