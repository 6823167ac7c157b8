// What a screen reader is told of a turn.

/** The end of a line that has no punctuation on either side, where a voice would run on. */
const UNMARKED_END = /(?<![\p{Term}…\s])\s*\n(?!\s*\p{Term})/gu;

function wordsOf(part) {
  const copy = part.cloneNode(true);
  for (const citation of copy.querySelectorAll(".cite")) citation.replaceWith(`${citation.ariaLabel}\n`);
  return copy.textContent.trim();
}

export function spokenText(turn) {
  const lines = [...turn.querySelectorAll(".spoken")].map(wordsOf).join("\n");
  return lines.replace(UNMARKED_END, ". ").replace(/\n(?=\p{Term})/gu, "").replace(/\s+/g, " ");
}
