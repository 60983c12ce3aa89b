"""Serving and exporting the site."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "serving": "Okey Okulu şu adreste: {address} (durdurmak için Ctrl+C)",
    "exported": "Site {path} klasörüne yazıldı. Bu klasörü herhangi bir statik sunucuya yükle.",
    "missing": "Bu kurulumda site yok: ya bir depo kopyası ya da Node olmadan derlenmiş. Wheel dosyasını kur ya da Node 20 veya üstü varken yeniden kur. Depo kopyasında “python build_scripts/dev.py serve” ya da “… build” çalıştır.",
    "bad-port": "{port} diye bir port yok: 0 ile {most} arasından seç.",
    "port-taken": "{port} portu kullanımda ya da izinli değil. --port ile başka birini seç.",
    "bad-host": "{host:typed} bu bilgisayarın bir adresi değil.",
    "not-a-folder": "{path:typed} bir klasör değil, dosya.",
    "not-empty": "{path:typed} içinde başka dosyalar var, bu yüzden hiçbir şey yazılmadı. Yeni bir klasör ver ya da --force ekle.",
    "unwritable": "{path:typed} klasörüne yazılamıyor.",
    "disk-full": "Disk dolu, bu yüzden {path:typed} içindeki kopya eksik.",
}
