import { grouped } from '@shared/base/words';
import { showError } from '../state/notices';

/** A browser silently cuts a paste to a field's `maxLength`. This refuses the whole paste instead, and says why. */
export function refuseWhatWouldBeCut(event: InputEvent): void {
  const { target: field, data } = event;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) || field.maxLength < 0) return;
  const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
  const length = field.value.length - replaced + (data?.replaceAll('\r\n', '\n').length ?? 0);
  if (!data || length <= field.maxLength) return;
  event.preventDefault();
  showError(
    `That would make ${grouped(length)} characters, and this field holds ${grouped(field.maxLength)}. Nothing was put in.`,
  );
}
