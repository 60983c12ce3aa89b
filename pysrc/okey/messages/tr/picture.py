"""Positions in words: for pictures, and for pages read with no script."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "indicator": "Gösterge",
    "tiles": "Taşlar",
    "table": "Masa",
    "rack": "Istaka",
    "whole-set": "Bu taşların her birinden ikişer tane ve iki sahte okey.",
    "unwritable": "Resim {path:typed} dosyasına yazılamıyor. Klasörün var ve yazılabilir olduğunu kontrol et.",
    "nothing": "Çizilecek bir şey yok. Taş, masa, ıstaka ya da gösterge ver.",
}
