"""The course, its exercises and its puzzles, as they read with scripts off."""

from okey.messages import Catalogue

MESSAGES: Catalogue = {
    "track.okey": "Learn Okey",
    "track.101": "Learn 101",
    "track.strategy": "Play well",
    "first": "First lesson",
    "next": "Next lesson",
    "answer": "Answer",
    "yes": "Yes",
    "no": "No",
    "seen": "Already discarded",
    "picked": "The next player picked up",
    "choices": "Pick from",
    "needs-scripts": "Stars and practice need JavaScript. The lessons can be read without it.",
    "puzzle-sample": "New puzzles need JavaScript. Here is one to think about.",
}
