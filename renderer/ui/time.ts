/** When a backup or a version was made. */
export function timeOf({ at }: { readonly at: number }): string {
  return new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}
