// LINE and WeChat open links in browsers of their own, which keep their storage apart and cannot
// download a file or install an app. `public/startup.js` notices them, and leaves LINE's.

/** The one whose browser this is. */
export const chatApp = () =>
  document.documentElement.dataset.chatApp as 'line' | 'wechat' | undefined;

/** LINE opens this link in the real browser. It ends as it did, in case words follow it. */
export function forRealBrowser(link: string): string {
  const url = new URL(link);
  url.search = url.search.replace(/^\??/, (mark) => `openExternalBrowser=1${mark && '&'}`);
  return url.href;
}
