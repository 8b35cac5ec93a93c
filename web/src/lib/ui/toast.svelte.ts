const SHOWN_MS = 4000;

export const notice = $state({ text: '' });
let timer: ReturnType<typeof setTimeout>;

/** Show a passing message, in place of the last one. */
export function toast(text: string): void {
  notice.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.text = ''), SHOWN_MS);
}
