// How a query is cut into words, in both languages at once.
import { ALIKE } from "./alike";

const listed = (text: string) => new Set(text.split(" "));

/** What a question wraps round a word: "what does EN mean?". */
const ASKING = listed("what whats who is are does mean means que quien es son significa el la the");
const SMALL = listed(
  `a an and at be can do for from get happen happens have how i if in it me much my of on s t \
that there to use we when with work works you al como con cual cuando de del en funciona hace \
hacer hago hay las le lo los mi mis o para pasa por puede pueden puedo se si su te tengo tiene tu un \
una y yo am any been but by could did he her here him his its just m need our re she should so some \
someone than their them then they this too us want was were where while why will would your ahora \
alguien algo donde eso esta estamos estan este esto estoy ha han he hemos les muy nos pero podemos \
quiere quiero solo soy sus tenemos tienen ya`,
);

// The endings of verbs, mostly, less any final s. "Pared", "herida" and "murió" keep theirs.
const ENGLISH = "ing|(?<!e|^par)ed";
const PRONOUN = "([mts]e|l[aeo]|no)";
const SPANISH = `acione?|[aei]r${PRONOUN}|(a|ie)ndo${PRONOUN}?|ar|[ae]n|(?<!^her)[ai]d[ao]|[aei]mo|aban?|(a|ie)ron|(?<!^mur)io?`;
const ENDINGS = new RegExp(`(?<=...)(${ENGLISH}|${SPANISH})$`);

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export const words = (text: string): string[] =>
  folded(text.replace(/n['’]t\b/g, " not").replace(/\b(ca not|cannot)\b/gi, "not")).match(
    /\d+\.\d+|[\p{L}\p{N}]+/gu,
  ) ?? [];

/** A word's forms come to one stem: luz and luces; duermo, dormimos and dormirse; stun and stunned. */
function stem(word: string): string {
  if (word.length <= 3 || word === "more") return word; // Which is no form of "morir".
  return word
    .replace(/ies$/, "y")
    .replace(/^(go|hero)es?$/, "$1")
    .replace(/(?<!s)s$/, "")
    .replace(ENDINGS, "")
    .replace(/(?<=....)[ei]r$/, "")
    .replace(/fense$/, "fence")
    .replace(/our$/, "or")
    .replace(/(?<=...)[aeo]$/, "")
    .replace(/([bgmnpt])\1$/, "$1")
    .replace(/(?<![gq])ue(?=[^aeiou])/, "o")
    .replace(/ie(?=[nr])/, "e")
    .replace(/z$/, "c")
    .replace(/qu$/, "c");
}

/** The stems of the words that say what a text is about. */
export const stems = (text: string): string[] =>
  words(text)
    .filter((word) => !SMALL.has(word) && !ASKING.has(word))
    .map(stem);

const GROUP = new Map(ALIKE.flatMap((group) => stems(group).map((each) => [each, group])));

/** The same, with words that are alike counted as one. */
export const ideas = (text: string): string[] => stems(text).map((each) => GROUP.get(each) ?? each);

/** One spelling for a name. Small words stay, since "EN" and "A" are names. */
export const spelling = (text: string): string =>
  words(text)
    .filter((word) => !ASKING.has(word))
    .map(stem)
    .join("");
