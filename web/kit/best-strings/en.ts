export const en = {
  yourTurn: "Your turn",
  cost: (points: number) => `costs ${points}`,
  finishes: "finishes",
  finishesWithOkey: "finishes with the okey",
  soFar: "so far",
  dearer: (points: number) => `The best turn costs ${points} less than yours.`,
  missedFinish: "You could have finished in this turn.",
  missedOkeyFinish: "You could have finished with the okey.",
  asGood: "Your turn was as good as the best.",
};
