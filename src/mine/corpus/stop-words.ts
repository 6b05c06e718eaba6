const WORDS = `a about above after again against all almost already also always am among an and another any are
  aren't around as at be because been before being below between both but by can can't cannot could couldn't did
  didn't do does doesn't doing don't down during each either even ever every few for from had has hasn't have
  haven't having he her here hers him his how i i'd i'll i'm i've if in into is isn't it its itself just many may me
  might more most much must my neither never no nor not now of off on once only onto or other our ours out over
  really shall she should shouldn't since so some still such than that the their theirs them then there these they
  they're this those though through to too toward under until up upon us versus very via vs was wasn't we we're
  we've were what when where whether which while who whom whose why will with within without won't would yet you
  you'll you're you've your yours`;

/** English function words. They go by spelling, not by key: "does" is one and "Doe" is not. */
export const STOP_WORDS = new Set(WORDS.split(/\s+/));
