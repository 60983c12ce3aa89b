export const en = {
  layOff: "lay off",
  exchange: "exchange for the okey",
  refused: "refused",
  nothing: "takes nothing",
  nothingOfYours: "none of your tiles",
  why: "Tap any tile to learn why it fits or not.",
  tryWith: "Try against every meld",
  thisMeld: "This meld",
  editMeld: "Change this meld",
  removeMeld: "Remove",
  addMeld: "Add a meld",
};
