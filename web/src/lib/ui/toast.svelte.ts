const SHOWN_MS = 4000;

/** `retries` counts the requests that got no answer, and are on their second try. */
export const notice = $state({ text: '', retries: 0 });
let timer: ReturnType<typeof setTimeout>;

/** Show a passing message, in place of the last one. */
export function toast(text: string): void {
  notice.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.text = ''), SHOWN_MS);
}
