/**
 * A fault of the database or of the models, and not of a document: the same work can succeed later.
 * It is known by a property, since an error loses its class on its way from another process.
 */
export function isPassing(error: unknown): boolean {
  return (error as { passing?: boolean } | undefined)?.passing === true;
}
