import { electedDomain, voteByContext, type DomainVotes } from '../model/classify.ts';
import { Shape } from '../model/lexicon.ts';
import { spanKey, spanText, type Span } from '../model/passage.ts';
import { leadingDomain } from '../model/topic.ts';
import { termId } from '../reader/events.ts';
import type { Candidate } from './candidate.ts';
import { expansionOf } from './expansions.ts';
import { definitionOf, entityNodes, explanativeScore } from './explanative.ts';
import { pageFactors, sectionTraits, type SectionTraits } from './page-factors.ts';
import type { Reading } from './reading.ts';
import type { Scorer } from './score.ts';
import type { ScoredTerm } from './term.ts';

const MIN_CONTEXT_VOTE = 0.6;

/** Turns the candidates of one section into scored terms. */
export class Describer {
  private readonly nodes: Uint16Array;
  private readonly section: SectionTraits;
  private readonly longForms: Set<string>;
  private readonly pageDomain: number;

  constructor(
    private readonly reading: Reading,
    candidates: Candidate[],
    private readonly scorer: Scorer,
  ) {
    const { context } = reading;
    const listed = candidates.filter(({ sense }) => sense >= 0);
    this.nodes = entityNodes(context.model, context.passage, listed);
    this.section = sectionTraits(context, listed, scorer.time);
    this.longForms = new Set(reading.longForms.map((span) => spanKey(context.passage, span)));
    this.pageDomain = this.section.techness > 0 ? leadingDomain(context.topic) : -1;
  }

  /** Whether the glossary or the article says what it means. */
  hasMeaning(candidate: Candidate): boolean {
    const { context, expansions, earlierDefinitions } = this.reading;
    if (candidate.sense >= 0) return true;
    const key = this.keyOf(candidate);
    return (
      expansions.has(key) ||
      earlierDefinitions.has(key) ||
      definitionOf(context.model, context.passage, candidate) !== null
    );
  }

  describe(candidate: Candidate): ScoredTerm {
    const { context, expansions, earlierDefinitions } = this.reading;
    const { model, passage } = context;
    const span = candidate.markable ?? candidate.uses[0];
    const text = spanText(passage, span);
    const term = this.keyOf(candidate);
    const entry = candidate.sense < 0 ? model.lexicon.findPhrase(passage.words, span.first, span.last) : -1;
    const domain = this.domainOf(candidate, span, entry);
    const sense = candidate.sense < 0 ? null : model.glossary.name(candidate.sense);
    const id = termId({ term, sense });
    const expansion = expansionOf(expansions, passage, span, term);
    const definition = definitionOf(model, passage, candidate) ?? earlierDefinitions.get(id) ?? null;
    const factors = pageFactors(model, passage, this.section, candidate, {
      span,
      entry,
      explanative: explanativeScore(model, passage, this.nodes, candidate.uses),
      explained: definition !== null,
      spelledOut: expansion !== null || (span.first < span.last && this.longForms.has(term)),
    });
    const start = passage.starts[span.first];
    const described = {
      text,
      start,
      end: start + text.length,
      term,
      sense,
      runnerUp: candidate.runnerUp < 0 ? null : model.glossary.name(candidate.runnerUp),
      domain: domain < 0 ? null : model.domains[domain],
      explanation: expansion ?? definition,
      factors,
      p: 0,
      markable: candidate.markable !== null,
      marked: false,
    };
    described.p = this.scorer.probability(described, { id, sense: candidate.sense, domain });
    return described;
  }

  private keyOf({ key, markable, uses }: Candidate): string {
    return key ?? spanKey(this.reading.context.passage, markable ?? uses[0]);
  }

  /** From the glossary, else the mined entities, else the mined contexts around it, else the page. */
  private domainOf({ sense }: Candidate, span: Span, entry: number): number {
    const { model, passage } = this.reading.context;
    if (sense >= 0) return model.glossary.mainDomain(sense);
    if (entry >= 0 && model.tables.minedDomain[entry] > 0) return model.tables.minedDomain[entry] - 1;
    if (span.first < span.last || passage.words[span.first].shape === Shape.Lower || entry >= 0)
      return this.pageDomain;
    const votes: DomainVotes = new Map();
    voteByContext(model, votes, passage, span);
    const elected = electedDomain(votes, MIN_CONTEXT_VOTE);
    return elected >= 0 ? elected : this.pageDomain;
  }
}
