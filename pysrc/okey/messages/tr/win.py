"""How near a rack of the 14-tile game is to winning."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "rack-size": "Bu oyun 14 taşla, taş atmadan önce 15 taşla oynanır. Istakada {count:tiles} var.",
    "melds": "14 taşın hepsi seri ve perlerde: bu el biter.",
    "pairs": "Yedi çift: bu el biter.",
    "discard-melds": "{tile} atarsan bitersin: kalan 14 taşın hepsi seri ve perlerde.",
    "discard-pairs": "{tile} atarsan yedi çiftle bitersin.",
    "multiplied": "{what} Bu, normal bitişin {factor} katı sayılır.",
    "away": "Bu elin bitmesine {count:tiles} var. {chances}",
    "discard-away": "{tile} atarsan bitmene {count:tiles} kalır. {chances}",
    "outs": "Görünmeyen {count:tiles} işine yarar.",
    "no-outs": "İşine yarayacak taşların hepsi çıkmış.",
    "hint-wins": "Bu el {count} grupla biter.",
    "hint-pairs": "Bu el biter. Seri ve per değil, çift ara.",
    "hint-away": "El henüz bitmiyor: en yakın bitişe {count:tiles} var.",
    "hint-away-pairs": "El henüz bitmiyor: en yakını yedi çift, ona da {count:tiles} var.",
    "hint-meld": "{meld} ile başla.",
    "hint-partial": "{tiles} yan yana dursun: bunlardan grup çıkabilir.",
    "hint-discard": "Atılacak taş: {tile}.",
    "hint-spare": "{tiles} olmasa da olur.",
}
