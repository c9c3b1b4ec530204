// Reading what people type and paste: table codes with words around them, and names.

const CODE_LENGTH = 5;
const CODE = /^E?[BCDFGHJKMNPQRTVWXZ2346789]{5}$/i; // as `rooms/names.py` makes them
const LONGEST_TYPO = 8; // anything longer is a message, and not a try at a code
const WORD = /[a-z0-9]+/gi;
const IN_LINK = /[?&]t=(e?[a-z0-9]{0,5})/gi;

/** In ordinary widths, with nothing invisible. NFKC of a whole text can take quadratic time. */
const folded = (text: string) =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\P{ASCII}/gu, (character) => character.normalize('NFKC'));

/** Unlike `decodeURIComponent`, this takes a link that was cut off in mid-character. */
const unescaped = (text: string) =>
  text.replace(/(%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`_=${run}`).get('_') ?? '');

/** The word at `start` with those after it, in case a code was spelt with spaces or dashes. */
function runFrom(words: string[], start: number): string {
  let run = '';
  for (const word of words.slice(start, start + CODE_LENGTH + 1)) {
    if (run.replace(/^e/i, '').length < CODE_LENGTH) run += word;
  }
  return run;
}

/** The likeliest codes in a text, as the server writes them. Several are equally likely. */
export function codesIn(typed: string): string[] {
  const text = folded(unescaped(typed));
  const linked = Array.from(text.matchAll(IN_LINK), (found) => found[1]);
  const words = text.replace(IN_LINK, ' $1').match(WORD) ?? [];
  const shaped = words.filter((word) => CODE.test(word));
  const all = words.join('');
  const runs = words
    .map((_, start) => runFrom(words, start).toUpperCase())
    .filter((run) => CODE.test(run));
  const guesses = [
    linked.filter((word) => CODE.test(word)),
    // "Hmmmm" and "23333" have a code's shape too, so capitals come first, and then a mixture.
    shaped.filter((word) => word === word.toUpperCase() && /\D/.test(word)),
    shaped.filter((word) => /\d/.test(word) && /\D/.test(word)),
    shaped,
    runs.filter((run, at) => runs[at - 1] !== `E${run}`),
    // A mistyped one is still sent, so that the refusal quotes it.
    all && all.length <= LONGEST_TYPO ? [all] : [],
    linked.filter(Boolean),
  ];
  const best = guesses.find((each) => each.length > 0) ?? [];
  return [...new Set(best.map((code) => code.toUpperCase()))];
}

export const isCode = (word: string) => CODE.test(word);

export const isMeetupCode = (code: string) => code.length > CODE_LENGTH && code.startsWith('E');

/** The code in an address's `t`, which may have been pasted with words after it. */
export const tidyCode = (t: string) => codesIn(`?t=${t}`)[0] ?? '';

/** The key of a private link to a seat, whatever was pasted after it. */
export const seatKeyIn = (text: string) => /#key=([\w-]{1,32})/.exec(text)?.[1];

export const HOST_KEY_DIGITS = 32;
const HOST_KEY = new RegExp(`[#&]host=([0-9a-f]{0,${HOST_KEY_DIGITS}})`);

/** The key that leads to the browser in which a table runs. It may have been cut short. */
export const hostKeyIn = (text: string) => HOST_KEY.exec(text)?.[1];

/** Equal for names that the server may take for the same. */
export const nameKey = (name: string) =>
  folded(name)
    .replace(/[\s\p{C}\u2800\ufffc]/gu, '')
    .toLowerCase();
