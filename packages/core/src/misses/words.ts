// English function words, and the words with which an agent reports anything at all.
const FILLER =
  /^(the|and|but|for|not|are|was|were|been|being|ha[sd]|have|does|did|will|would|should|could|can|may|might|must|th(is|at|ese|ose|ey|em|eir|ere|an|en)|its|our|you|she|her|his|who|which|what|when|while|with|from|into|about|after|before|since|until|again|also|already|only|just|still|some|any|all|other|same|one|two|last|next|out|very|because|says?|said|ask(s|ed)|wants?|mention(s|ed)|looks?|seems?|appears?|like(ly)?|probably|customers?|users?)$/;

// Chinese and Japanese have no spaces, so each pair of neighbouring characters stands in for a word.
const WORD = /(?=([\u3040-\u9fff]{2}))|(?:(?![\u3040-\u9fff])[\p{L}\p{M}]){3,}/gu;

/** From each telling word's stem to its first form, in the order of the text. */
export function wordsOf(text: string): Map<string, string> {
  const words = new Map<string, string>();
  for (const [match, pair] of text.normalize("NFKC").toLowerCase().matchAll(WORD)) {
    const word = pair ?? match;
    const stem = word.replace(/(?<=...)(ing|ed|es|(?<!s)s|e|ly)$/, "").slice(0, 6);
    if (!FILLER.test(word) && !words.has(stem)) words.set(stem, word);
  }
  return words;
}
