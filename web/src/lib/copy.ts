/** Put text on the clipboard. `navigator.clipboard` does not exist on plain HTTP. */
export function copy(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.className = 'visually-hidden';
  field.style.position = 'fixed';
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, text.length); // iOS ignores `select`
  const copied = document.execCommand('copy');
  field.remove();
  focused?.focus();
  return copied;
}
