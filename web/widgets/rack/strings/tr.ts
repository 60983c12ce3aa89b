import type { en } from "./en.ts";

export const tr: typeof en = {
  enter: "Taşları gir",
  deal: "Rastgele dağıt",
  sortRuns: "Seri diz",
  sortPairs: "Çift diz",
  group: "Yan yana koy",
  moveLeft: "Sola kaydır",
  moveRight: "Sağa kaydır",
  hint: "İpucu",
  answer: "Cevap",
  howToTurn: "Sıra sende: taşlara, sonra gidecekleri yere dokun. Takılırsan ipucu iste.",
  howToDiscard: "Taşları diz, sonra birine dokunup Taş at’a bas. Takılırsan ipucu iste.",
  howToArrange: "Taşları diz. Bitmene ne kadar var? İpucu isteyebilirsin.",
  drawFirst: "Çekmeden taş atılmaz. Çektiğin taşı da gir.",
  empty: "Istaka boş. Taşları gir ya da rastgele dağıt.",
  badLink: "Bu bağlantıdaki el kullanılamıyor.",
  copy: "Bağlantıyı kopyala",
  copied: "Kopyalandı",
  link: "Bu elin bağlantısı",
};
