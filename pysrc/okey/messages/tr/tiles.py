"""What tiles are, and what an indicator makes of them."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "read": "Şöyle okundu: {tiles}.",
    "none": "Taş yok.",
    "okey": "Gösterge {indicator}; aynı rengin bir sonraki sayısı olan {okey} okeydir. İki kopyası da her taşın yerine geçer.",
    "okey-after-13": "Gösterge {indicator}; 13'ten sonra başa dönülür, yani {okey} okeydir. İki kopyası da her taşın yerine geçer.",
    "false-joker-wild": "İki sahte okey de her taşın yerine geçer; yani dört joker vardır.",
    "false-joker-face": "İki sahte okey joker değildir: her biri sıradan bir {okey} olarak oynanır.",
}
