// Ranks the sections. What a rule is called decides, and its prose only settles what that leaves open.
import MiniSearch from "minisearch";
import type { Section, Term } from "../host/sections";
import { ideas, spelling, stems } from "./words";

const MOST = 8;
/** A query that is one of a section's names gets 1, before these are applied or added. */
const WEIGHT = { foreign: 0.6, otherGame: 0.45, notARule: 0.5, prose: 0.3, title: 0.05 };

export interface Found {
  /** The glossary's entry, if the query is one of its words. */
  term?: Term;
  sections: Section[];
}

/** A chapter is also known by its number, or without it. */
const titles = ({ title }: Section) => [title, ...title.split(/(?<=^[\d.]+) /)];
const ownNames = (section: Section) => [...titles(section), ...section.synonyms];
const otherNames = ({ foreign, terms }: Section) => [
  ...foreign,
  ...terms.flatMap((t) => t.aliases),
];

export function ranker(all: Section[]): (query: string, game: string) => Found {
  const index = new MiniSearch({ fields: ["names", "text"], tokenize: stems });
  index.addAll(all.map((each, id) => ({ id, names: ownNames(each).join(" "), text: each.text })));
  const entries = all.map((section) => ({
    section,
    own: ownNames(section).map(ideas),
    other: otherNames(section).map(ideas),
  }));
  const known = entries.map(({ own, other }) => new Set([...own, ...other].flat()));
  const rulesNamed = (stem: string) => known.filter((each) => each.has(stem)).length;

  return (query, game) => {
    const asked = [...new Set(ideas(query))];
    const name = spelling(query);
    if (!name) return { sections: [] };

    // "Attack" is in the names of many rules, and so says less than "torch".
    const worth = new Map(asked.map((stem) => [stem, 1 / Math.sqrt(rulesNamed(stem) || 4)]));
    const total = (some: string[]) => some.reduce((sum, stem) => sum + (worth.get(stem) ?? 0), 0);
    /** How much of the query these names account for. One long name beats several short ones. */
    const share = (names: string[][]) => {
      const said = names.filter((each) => each.every((stem) => worth.has(stem)));
      const covered = total([...new Set(said.flat())]);
      return covered && (covered + Math.max(...said.map(total))) / (2 * total(asked));
    };
    const hits = index.search(query, {
      boost: { names: 3 },
      prefix: (stem, place, { length }) => stem.length > 2 && place === length - 1,
      fuzzy: (stem) => stem.length > 4 && !ideas(stem).some(rulesNamed) && 0.25,
    });
    const prose = new Map(hits.map(({ id, score }) => [id, score / (hits[0]?.score ?? 1)]));
    const isName = (each: string) => spelling(each) === name;

    const scored = entries.map(({ section, own, other }, id) => {
      const term = section.terms.find(({ aliases }) => aliases.some(isName));
      const named = term ? 1 : Math.max(share(own), WEIGHT.foreign * share(other));
      const titled = titles(section).some(isName) ? WEIGHT.title : 0;
      const score =
        (named + titled + WEIGHT.prose * (prose.get(id) ?? 0)) *
        (section.html ? 1 : WEIGHT.notARule) *
        (game && section.game && section.game !== game ? WEIGHT.otherGame : 1);
      return { section, term, score };
    });
    const best = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    const sections = best.slice(0, MOST).map(({ section }) => section);
    return { term: best[0]?.term, sections };
  };
}
