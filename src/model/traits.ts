import { termKey } from '../text/key.ts';
import { hashKey } from './hash.ts';

/** Bits of a lexicon row's `classes`. */
export enum WordClass {
  Stop = 1,
  Noun = 2,
  Adjective = 4,
  Verb = 8,
  /** More often a verb or an adverb than a noun or an adjective. */
  MostlyVerb = 16,
  /** "trained", "hidden" */
  Participle = 32,
  /** "training" */
  Gerund = 64,
  Person = 128,
  Place = 256,
  /** An English dictionary has it in lower case. */
  Dictionary = 512,
  /** It spells a glossary term. */
  Spelling = 1024,
  /** Mined from the global log. */
  Mined = 2048,
  /** An everyday phrase around a word that is also a term: "bus driver". */
  EverydayPhrase = 4096,
  /** It stands in a spelling or an everyday phrase, after the first word. */
  Continues = 8192,
}

/** Bits of a lexicon row's `roles`: what a function word says of its neighbours. data/function-words.tsv lists them. */
export enum Role {
  BeforeVerb = 1,
  BeforeVerbInS = 2,
  AfterVerb = 4,
  Determiner = 8,
  Preposition = 16,
  BeforeExample = 32,
}

/** Bits of `formTraits`: how one spelling of a sense may be written, and what else it could mean. */
export enum FormTrait {
  /** Letter case must agree with `formCaseHash`. */
  Exact = 1,
  /** Its final "s" is no plural: "Windows", "pandas". */
  KeepsS = 2,
  /** A short unit, which counts only after a number. */
  NeedsNumber = 4,
  /** Written in lower case in the glossary. */
  LowerCase = 8,
  /** The glossary says that it has an everyday meaning too. */
  Everyday = 16,
  /** A dictionary word or a short acronym, which may mean something that the glossary does not list. */
  Doubtful = 32,
  /** The sense's headword, rather than an alias. */
  Headword = 64,
}

/** Bits of `senseTraits`. */
export enum SenseTrait {
  ProperName = 1,
}

/**
 * A key's `followers` has this bit set for each word that comes next in a longer spelling or everyday phrase.
 * Most pairs of words on a page are ruled out by it, without a look-up.
 */
export const followerBit = (entry: number): number => 1 << (entry & 15);

export const DOMAINS_PER_SENSE = 3;

/** A row of `topics` holds a log ratio for each domain, then one for technical writing as a whole. */
export const TOPIC_SCALE = 20;

/** Counts are stored as bytes on a log scale. */
export const LOG_COUNT_SCALE = 16;

export const caseHash = (spelling: string): number => hashKey(termKey(spelling, 'exact')) % 2 ** 16;
