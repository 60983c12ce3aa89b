export const en = {
  choose: "Turn up another tile:",
  okey: "Okey",
  falseJoker: "False joker",
  playsAs: "plays as",
};
