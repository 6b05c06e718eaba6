import { electedDomain, voteByContext, type DomainVotes } from '../model/classify.ts';
import { Shape } from '../model/lexicon.ts';
import { spanKey, spanText, type Span } from '../model/passage.ts';
import { domainFit, leadingDomain, techness, wordTechness } from '../model/topic.ts';
import { LOG_COUNT_SCALE, SenseTrait, WordClass } from '../model/traits.ts';
import { PAGE_FACTORS, type PageFactors } from '../reader/factors.ts';
import { Gap } from '../text/gaps.ts';
import { termKey } from '../text/key.ts';
import type { Candidate } from './candidate.ts';
import { expansionOf } from './expansions.ts';
import { definitionOf, explanativeScore } from './explanative.ts';
import type { Reading } from './glossary-terms.ts';
import type { Term } from './term.ts';

/** Brings a log count near the range of the other factors. */
const COUNT_SCALE = 4 * LOG_COUNT_SCALE;
const MIN_CONTEXT_VOTE = 0.6;

/** Turns the candidates of one section into terms, with the factors that do not depend on the reader. */
export class Describer {
  private readonly longForms: Set<string>;
  private readonly pageTechness: number;
  private readonly pageDomain: number;

  constructor(
    private readonly reading: Reading,
    private readonly nodes: Uint16Array,
    private readonly earlierDefinitions: Map<string, string>,
  ) {
    const { topic } = reading.context;
    this.longForms = new Set([...reading.expansions.values()].map((long) => termKey(long)));
    this.pageTechness = techness(topic);
    this.pageDomain = this.pageTechness > 0 ? leadingDomain(topic) : -1;
  }

  describe(candidate: Candidate): Term {
    const { model, passage } = this.reading.context;
    const span = candidate.markable ?? candidate.uses[0];
    const text = spanText(passage, span);
    const term = spanKey(passage, span);
    const entry = span.first === span.last ? passage.words[span.first].entry : model.lexicon.find(term);
    const sense = candidate.sense < 0 ? null : model.glossary.name(candidate.sense);
    const expansion = expansionOf(this.reading.expansions, passage, span, term);
    const definition =
      definitionOf(passage, candidate.uses) ?? this.earlierDefinitions.get(sense ?? term) ?? null;
    const factors = this.factors(
      candidate,
      span,
      entry,
      definition !== null,
      expansion !== null || this.longForms.has(term),
    );
    const start = passage.starts[span.first];
    return {
      text,
      start,
      end: start + text.length,
      term,
      sense,
      runnerUp: candidate.runnerUp < 0 ? null : model.glossary.name(candidate.runnerUp),
      domain: model.domains[this.domainOf(candidate, span, entry)] ?? null,
      explanation: expansion ?? definition,
      factors: PAGE_FACTORS.map((name) => factors[name]),
    };
  }

  /** From the glossary, else the mined entities, else the mined contexts around it, else the page. */
  private domainOf({ sense }: Candidate, span: Span, entry: number): number {
    const { model, passage } = this.reading.context;
    if (sense >= 0) return model.glossary.domains(sense)[0];
    if (entry >= 0 && model.tables.minedDomain[entry] > 0) return model.tables.minedDomain[entry] - 1;
    if (span.first < span.last || passage.words[span.first].shape === Shape.Lower) return this.pageDomain;
    const votes: DomainVotes = new Map();
    voteByContext(model, votes, passage, span);
    const elected = electedDomain(votes, MIN_CONTEXT_VOTE);
    return elected >= 0 ? elected : this.pageDomain;
  }

  private factors(
    candidate: Candidate,
    span: Span,
    entry: number,
    explained: boolean,
    spelledOut: boolean,
  ): PageFactors {
    const { model, passage, topic } = this.reading.context;
    const { tables, glossary } = model;
    const { sense, uses } = candidate;
    const isListed = sense >= 0;
    const [unlisted, length] = [Number(!isListed), span.last - span.first + 1];
    let [rarity, technical, capitals] = [0, 0, 0];
    for (let at = span.first; at <= span.last; at++) {
      const word = passage.words[at];
      rarity = Math.max(rarity, 1 - 2 * word.commonness);
      technical += wordTechness(model, word) / length;
      if (word.shape !== Shape.Lower && (word.shape !== Shape.Capitalised || passage.gaps[at] < Gap.Sentence))
        capitals++;
    }
    const difficulty = isListed ? glossary.difficulty(sense) : 3;
    const traits = isListed ? tables.senseTraits[sense] : 0;
    return {
      bias: 1,
      explanative: explanativeScore(model, passage, this.nodes, uses),
      explained: Number(explained),
      spelledOut: Number(spelledOut),
      trend: (isListed ? tables.senseLogRecent[sense] : (tables.logRecent[entry] ?? 0)) / COUNT_SCALE,
      frequency: (isListed ? tables.senseLogCount[sense] : (tables.logCount[entry] ?? 0)) / COUNT_SCALE,
      inGlossary: Number(isListed),
      difficulty: (difficulty - 3) / 2,
      basic: Number(difficulty === 1),
      encyclopedic: traits & SenseTrait.Encyclopedic ? 1 : 0,
      senseDoubt: 2 * (1 - candidate.confidence),
      rarity,
      techness: technical / 2,
      properName: traits & SenseTrait.ProperName ? 1 : 0,
      acronym: Number(length === 1 && passage.words[span.first].shape === Shape.Acronym),
      phrase: Number(length > 1),
      mined: !isListed && model.lexicon.classesOf(entry) & WordClass.Mined ? 1 : 0,
      unlistedRarity: unlisted * rarity,
      unlistedPhrase: unlisted * Math.log2(length),
      unlistedName: unlisted * Number(capitals === length),
      nested: Number(candidate.nested),
      repeats: Math.log2(uses.length) / 2,
      early: 1 / (1 + uses[0].first / 200),
      pageTechness: Math.min(0.5, this.pageTechness),
      domainFit: isListed ? domainFit(topic, glossary.domains(sense)) : 0,
    };
  }
}
