/** What tells a technical use of a word from an everyday one. `evidenceOf` measures each. */
export enum Evidence {
  bias,
  everyday,
  acronym,
  phrase,
  versioned,
  commonness,
  ownTechness,
  techness,
  nearOverlap,
  farOverlap,
  nearRival,
  farRival,
  domainFit,
  domainSupport,
  verb,
  everydayPhrase,
  partOfName,
  inTitle,
  tellingCapital,
}

export const EVIDENCE = Object.values(Evidence).filter((name) => typeof name === 'string');
