"""How bots play 101.

Easy is greedy: it lays all it can, never exchanges an okey or takes a discard, and discards its most
isolated tile. Medium does both whenever it may. Hard also discards by the unseen tiles, minds what
the next player needs, and weighs opening now against waiting.
"""

from collections import Counter
from functools import lru_cache

from okey.coach.chances import appeal, meld_chances
from okey.coach.levels import Level
from okey.game import Act, PutBack, View
from okey.moves import Discard, Turn, replay, why_fined
from okey.rules import SEATS
from okey.solver.best import Line, best_turn
from okey.solver.opening import best_opening
from okey.solver.win import closeness
from okey.tiles import OKEY, Tile, without
import os
P=eval(os.environ.get("BP","{}")); g=P.get

best_line = lru_cache(maxsize=SEATS)(best_turn)

def turn_with(view: View, offer: Tile) -> Turn:
    opened = view.opened[view.seat]
    return Turn(view.setting, (*view.rack, offer), view.table, opened, view.last_opening, offer)

def takes(view, offer, level):
    if level == "easy": return False
    turn = turn_with(view, offer)
    if turn.opened == "none" and not best_opening(turn.rack, turn.setting, turn.last_opening).opens:
        return False
    line = best_line(turn)
    if line is None: return False
    if level == "hard" and turn.opened=="none":
        if waits(view, line, 1) and best_opening(view.rack, turn.setting, turn.last_opening).opens: return False
    return level != "hard" or line.finished or not line.turn.fine

def waits(view, line, t=0):
    if line.finished or line.turn.opened == "none" or view.stock_left-t < SEATS: return False
    if min(view.counts) <= g("few",5): return False
    if line.turn.opened=="pairs": return g("wp",0) and view.stock_left-t>=g("wp",0)
    return g("wm",0) and view.stock_left-t>=g("wm",0) and line.left>g("wl",0)

def play(view, level):
    turn = view.turn
    line = best_turn(turn, ("exchange",)) if level == "easy" else best_line(turn)
    if line.finished: return line.moves
    laying = line.moves[:-1]
    if level=="hard" and turn.opened=="none" and not turn.taken and waits(view,line): laying=()
    after = replay(turn, laying)[-1].turn if laying else turn
    opened = bool(laying) or turn.opened != "none"
    safe = [t for t in dict.fromkeys(after.rack) if t != OKEY and not why_fined(t, after.table, turn.setting)]
    if not safe or (opened and (level != "hard" or view.stock_left<SEATS)): return line.moves
    S=turn.setting
    spare = after.rack
    if not opened:
        op = best_opening(after.rack, S, turn.last_opening)
        spare = without(after.rack, (t for m in op.melds for t in m.tiles))
        safe = [t for t in safe if t in spare] or safe
    if level != "hard":
        return (*laying, Discard(min(safe, key=lambda t: closeness(t, after.rack, S))))
    unseen = view.unseen()
    left = view.stock_left // SEATS
    per = g("per",1.5)*left/unseen.total()
    nxt = view.opened[view.next_seat]=="none"
    def worth(t):
        n=S.face(t).number; c=after.rack.count(t)
        a = sum(ch*p for ch,p in meld_chances(t, spare, unseen, S, per))/max(spare.count(t),1)**2
        feed = nxt*(g("fd",0)*n + g("fl",0)*sum(ch*p for ch,p in meld_chances(t,(),unseen,S,.25))) + g("ap",0)*appeal(t,view)
        if opened or op.opens and not op.points_short:
            return a*g("oa",1) - n*g("on",1) + feed*g("of",1) + (100*(c>1) if not opened and line.turn.opened=="pairs" else 0)
        a += g("all",.3)*sum(ch*p for ch,p in meld_chances(t, after.rack, unseen, S, per))/c**2
        pw = g("pw",(100,30,3))[op.pairs_short] if op.pairs_short<3 else 0
        return a + pw*(1 if c>1 else per*unseen[t]) + feed - g("un",0)*n
    return (*laying, Discard(min(safe, key=worth)))
