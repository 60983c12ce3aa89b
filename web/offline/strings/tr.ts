import type { en } from "./en";

export const tr: typeof en = {
  unsaved: "Dersleri, araçları ve oyunları bu cihaza kaydet, internetsiz kullan.",
  saving: "Site bu cihaza kaydediliyor…",
  saved: "Kaydedildi: sitenin tamamı artık internetsiz çalışıyor.",
  outdated: "Sitenin yeni sürümü hazır. İlerlemen ve oyunların korunacak.",
  network: "Site kaydedilemedi: bir dosya indirilemedi. Bağlantını kontrol et.",
  full: "Site kaydedilemedi: bu cihazda yeterli yer yok.",
  unavailable: "Çevrimdışı kayıt için https adresi ve depolamaya izin veren bir tarayıcı gerekir.",
  save: "Çevrimdışı için kaydet",
  again: "Yeniden dene",
  update: "Şimdi güncelle",
  remove: "Kayıtlı kopyayı sil",
};
