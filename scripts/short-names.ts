/**
 * Properties that the build shortens, to keep the content script within its budget. None may be a field of a message
 * or part of a browser's API as the script uses it, which this file's test checks.
 */
export const SHORT_NAMES =
  `anchor article block blocks cancel child containers controls current depth dismiss draw element
  explainSelection follow forget found goTo handlers hasCode hidesMark holder hooks hover hovered isCut isOff isResting
  job labeller labels leave listener markAt markCount marker near node onBatch onCount onEdit onLabels onPaint onStorm
  onView onWake opened outer outline paint painter paragraph paragraphs parameter parts path pending pieces place posts
  press proseLength raw read release repaint request reset restart roots runs scene sections see shadowRoots show
  slotted spoilers stack step stepper steps stop topLayer update wake watch zone`.split(/\s+/);
