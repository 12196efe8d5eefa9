// How a query is cut into words, in both languages at once.

const listed = (text: string) => new Set(text.split(" "));

/** What a question wraps round a word: "what does EN mean?". */
const ASKING = listed("what whats who is are does mean means que quien es son significa el la the");
const SMALL = listed(
  `a an and at be can do for from get happen happens have how i if in it me much my of on s t \
that there to use we when with work works you al como con cual cuando de del en funciona hace \
hacer hago hay las le lo los mi mis o para pasa por puede pueden puedo se si su te tengo tiene tu un \
una y yo`,
);

/** Of verbs, mostly. "Pared" is no past tense. */
const ENDINGS = /(?<=...)(ing|(?<!e|^par)ed|acione?|[aei]r([mts]e|l[aeo]|no)|ar|[ae]n|ando|iendo)$/;

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const words = (text: string): string[] =>
  folded(text.replace(/n['’]t\b/g, " not").replace(/\b(ca not|cannot)\b/gi, "not")).match(
    /\d+\.\d+|[\p{L}\p{N}]+/gu,
  ) ?? [];

/** A word's forms come to one stem: luz and luces; curo, curarme and curación; stun and stunned. */
function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ies$/, "y")
    .replace(/^goes$/, "go")
    .replace(/(?<!s)s$/, "")
    .replace(ENDINGS, "")
    .replace(/(?<=....)[ei]r$/, "")
    .replace(/fense$/, "fence")
    .replace(/our$/, "or")
    .replace(/(?<=...)[aeo]$/, "")
    .replace(/([bgmnpt])\1$/, "$1")
    .replace(/z$/, "c")
    .replace(/qu$/, "c");
}

/** The stems of the words that say what a text is about. */
export const stems = (text: string): string[] =>
  words(text)
    .filter((word) => !SMALL.has(word) && !ASKING.has(word))
    .map(stem);

/** One spelling for a name. Small words stay, since "EN" and "A" are names. */
export const spelling = (text: string): string =>
  words(text)
    .filter((word) => !ASKING.has(word))
    .map(stem)
    .join("");
