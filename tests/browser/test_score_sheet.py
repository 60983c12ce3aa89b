import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.game.seat import packed
from tests.browser.site.axe import violations
from tests.released.samples import SCORE_SHEET

SHEET = '<okey-score save-as="evening"></okey-score>'
KEY = "okey-school/score-sheet/evening"


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def expect_totals(page, *totals):
    shown = [f"\u2066−{-total}\u2069" if total < 0 else str(total) for total in totals]
    expect(page.locator(".totals td")).to_have_text(shown)


def player(page, number):
    return page.get_by_role("group", name=f"Player {number}", exact=True)


def choose_finisher(page, name):
    press(page.get_by_role("group", name="Who finished?"), name)


def add_win(page, winner):
    press(page, "Add a deal")
    choose_finisher(page, winner)
    press(page, "Write it down")
    expect(page.get_by_role("button", name="Add a deal")).to_be_visible()


def open_file(page, content):
    file = {"name": "sheet.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_an_evening_of_101_is_explained_mended_and_kept(harness):
    page = harness.open(SHEET, width=360)
    page.get_by_role("textbox", name="Player 1").fill("<b>A</b>")
    press(page, "Add a deal")
    choose_finisher(page, "<b>A</b>")
    page.get_by_label("With the okey").check()
    second, third = player(page, 2), player(page, 3)
    rack = second.get_by_role("textbox")
    rack.fill("red 4, purple 5")
    third.get_by_role("textbox").fill("4 + 6")
    press(page, "Pairs")
    third.locator(".fine").click()
    press(player(page, 4), "Player 4")
    press(page, "Not opened")
    press(page, "Write it down")
    expect(page.locator("#outcome")).to_contain_text("Player 2\u2069: “purple” is not a colour")
    expect(rack).to_have_value("red 4, purple 5")
    expect(rack).to_be_focused()

    rack.fill("red 4, false joker")
    rack.press("Enter")
    indicator = page.get_by_role("textbox", name="Indicator")
    expect(indicator).to_have_attribute("aria-invalid", "true")
    indicator.fill("blue 7")
    press(page, "Write it down")
    expect_totals(page, -202, 24, 141, 404)
    press(page, "Deal 1")
    expect(page.locator(".why")).to_contain_text("A pair opener's rack counts double: 10 more.")
    expect(page.locator(".standing")).to_contain_text("<b>A</b> leads")

    page.reload()
    press(page, "Deal 1")
    press(page, "Change")
    expect(rack).to_have_value("R4 F")
    page.get_by_label("With the okey").uncheck()
    press(page, "Write it down")
    expect_totals(page, -101, 12, 121, 202)
    press(page, "Deal 1")
    press(page, "Remove")
    expect_totals(page, 0, 0, 0, 0)
    press(page, "Undo")
    expect_totals(page, -101, 12, 121, 202)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_two_tabs_keep_each_others_deals(harness):
    first = harness.open(SHEET)
    press(first, "Traditional")
    second = first.context.new_page()
    second.goto(first.url)
    add_win(first, "Player 1")
    add_win(second, "Player 2")
    for page in (first, second):
        expect_totals(page, 18, 18, 16, 16)


def test_files_open_however_they_were_saved_and_a_bad_one_changes_nothing(harness):
    page = harness.open(SHEET)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1254"):
        open_file(page, SCORE_SHEET.replace("\n", "\r\n\r\n").encode(encoding))
        expect_totals(page, -202, 20, 0, 505)
        expect(page.locator(".sides")).to_contain_text("Işıl")
        press(page, "Undo")
        expect_totals(page, 0, 0, 0, 0)
    open_file(page, SCORE_SHEET.encode())
    for content, cause in [
        (SCORE_SHEET[:90], "damaged or cut short"),
        ("", "is empty"),
        ('{"format": "okey-school/progress"}', "another kind of file"),
        (SCORE_SHEET.replace('"version": 1', '"version": 9'), "newer version"),
        (SCORE_SHEET.replace('"R2"', '"R22"'), "Deal 1: No tile has the number"),
        ("[" * 2_000_000, "too large"),
    ]:
        open_file(page, content.encode())
        expect(page.locator(".verdict.bad")).to_contain_text(cause)
        expect_totals(page, -202, 20, 0, 505)
    with page.expect_download() as saving:
        press(page, "Save as a file")
    assert json.loads(saving.value.path().read_bytes()) == json.loads(SCORE_SHEET) | {"version": 2}


def test_a_slow_file_does_not_hide_what_is_wrong_with_the_next(harness):
    hold_back_the_first_file = """
        const read = Blob.prototype.arrayBuffer;
        File.prototype.arrayBuffer = function () {
            delete File.prototype.arrayBuffer;
            return new Promise((done) => { window.letThrough = () => done(read.call(this)); });
        };
    """
    page = harness.open(SHEET, init_script=hold_back_the_first_file)
    open_file(page, SCORE_SHEET.encode())
    open_file(page, SCORE_SHEET[:90].encode())
    page.evaluate("letThrough()")
    expect_totals(page, -202, 20, 0, 505)
    expect(page.locator(".verdict.bad")).to_contain_text("damaged or cut short")


@pytest.mark.parametrize(
    ("trouble", "script", "kept"),
    [
        ("blocked", "Storage.prototype.getItem = () => { throw new Error() }", {}),
        (
            "full",
            "Storage.prototype.setItem = () => { throw {name: 'QuotaExceededError'} }",
            {},
        ),
        ("corrupt", f"localStorage['{KEY}'] = 'scribble'", {f"{KEY}/unreadable-1": "scribble"}),
        (
            "newer",
            f"""localStorage['{KEY}'] = '{{"format":"okey-school/score-sheet","version":9}}'""",
            {KEY: '{"format":"okey-school/score-sheet","version":9}'},
        ),
    ],
)
def test_the_sheet_works_without_storage_and_says_so(harness, trouble, script, kept):
    page = harness.open(SHEET.replace(">", ' rules="classic">', 1), init_script=script)
    add_win(page, "Player 3")
    add_win(page, "Player 3")
    expect_totals(page, 0, 0, 2, 0)
    expect(page.locator(f"[data-trouble={trouble}]")).to_be_visible()
    assert kept.items() <= page.evaluate("({...localStorage})").items()


def open_sheet(harness, deals, rules="classic", **options):
    text = packed("score-sheet", {"rules": rules, "names": [""] * 4, "deals": deals})
    script = f"if (location.host) localStorage['{KEY}'] ??= {json.dumps(text)}"
    return harness.open(SHEET, init_script=script, **options)


def saved_file(page):
    with page.expect_download() as saving:
        press(page, "Save as a file")
    return saving.value.path().read_bytes()


def test_a_half_entered_deal_outlives_a_reload_and_a_change_to_another(harness):
    page = open_sheet(harness, [{"finisher": 1, "players": [{}] * 4}], "101")
    press(page, "Add a deal")
    choose_finisher(page, "Player 4")
    racks = page.get_by_label("Tiles left, or their sum")
    racks.nth(0).fill("9, 9, 5")
    racks.nth(1).fill("red 4 5")
    page.get_by_label("All in one turn").check()
    expect(racks).to_have_count(0)
    page.reload()
    page.get_by_label("All in one turn").uncheck()
    expect(page.locator(".as-read .okey-tile")).to_have_text(["4", "5"])

    press(page, "Deal 1")
    press(page, "Change")
    expect(page.get_by_role("region", name="Deal 1")).to_be_visible()
    page.get_by_label("With the okey").check()
    press(page, "Write it down")
    expect_totals(page, -202, 404, 404, 404)
    racks.nth(2).fill("1")
    press(page, "Write it down")
    expect_totals(page, -179, 413, 405, 303)


def test_a_replaced_sheet_comes_back_after_a_reload(harness):
    page = open_sheet(harness, [{"finisher": 2}] * 3)
    press(page, "Deal 3")
    press(page, "Remove")
    open_file(page, SCORE_SHEET.encode())
    expect_totals(page, -202, 20, 0, 505)
    page.reload()
    page.get_by_text("Replaced sheets (2)").click()
    for entry, totals in [
        ("written down: 3", (0, 3, 0, 0)),
        ("Işıl", (-202, 20, 0, 505)),
        ("written down: 2", (0, 2, 0, 0)),
    ]:
        press(page.locator(".replaced .row", has_text=entry), "Bring back")
        expect_totals(page, *totals)


def test_a_sheet_is_not_written_over_while_its_copy_does_not_fit(harness):
    page = open_sheet(harness, [{"finisher": 2}])
    page.evaluate("""() => {
        const {setItem} = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
            if (/replaced|past/.test(key)) throw {name: "QuotaExceededError"};
            setItem.call(this, key, text);
        };
    }""")
    press(page, "New sheet")
    expect(page.locator("[data-trouble=full]")).to_be_visible()
    page.reload()
    expect_totals(page, 0, 1, 0, 0)


def test_a_full_sheet_says_so_keeps_its_figures_and_its_file_opens(harness):
    page = open_sheet(harness, [{"finisher": 1}] * 101)
    expect_totals(page, 100, 0, 0, 0)
    expect(page.get_by_text("100 deals at most")).to_be_visible()
    expect(page.locator(".add")).to_have_count(0)
    expect(page.locator(".left-out th")).to_have_text(["101"])
    file = saved_file(page)
    press(page, "New sheet")
    expect_totals(page, 0, 0, 0, 0)
    open_file(page, file)
    expect_totals(page, 100, 0, 0, 0)


def test_a_deal_that_new_rules_refuse_is_named_and_the_others_still_count(harness):
    uncounted = {"finisher": 1, "players": [{}, {"left": 5}, {"opened": "melds"}, {"left": 7}]}
    deals = [uncounted, {"finisher": 2, "players": [{}] * 4}]
    page = open_sheet(harness, deals, {"preset": "101", "partners": True})
    page.get_by_text("Players and rules").click()
    page.locator("summary", has_text="House rules").click()
    page.locator("[name=partners]").uncheck()
    expect_totals(page, 202, -101, 202, 202)
    expect(page.locator(".verdict.bad")).to_contain_text(["Deal 1: "])
    open_file(page, saved_file(page))
    expect(page.get_by_text("sheet is now open").first).to_be_visible()
    press(page, "Deal 1")
    press(page, "Change")
    player(page, 3).get_by_role("textbox").fill("10")
    press(page, "Write it down")
    expect_totals(page, 101, -96, 212, 209)


def test_deals_after_the_end_of_a_match_are_struck_out(harness):
    deals = [{"finisher": 1, "with_okey": True}] * 5 + [{"finisher": 2}]
    page = open_sheet(harness, deals, "traditional")
    expect_totals(page, 20, 0, 0, 0)
    expect(page.locator(".left-out th")).to_have_text(["6"])
    press(page, "Deal 6")
    expect(page.locator(".why")).to_contain_text("the match had ended with deal 5")
    expect(page.locator(".add")).to_have_count(0)
    press(page, "New sheet")
    page.get_by_text("Past evenings (1)").click()
    expect(page.locator(".evenings li")).to_contain_text("Deals: 5")


def test_a_deal_says_what_did_not_count(harness):
    players = [{}, {"fines": {"failed_openings": 1}}, {}, {}]
    page = open_sheet(harness, [{"finisher": 1, "players": players}], "101")
    press(page, "Deal 1")
    expect(page.locator(".why")).to_contain_text("failed openings (Player 2)")


def test_the_largest_sheet_is_added_up_saved_and_opened_again(harness):
    # A sum as a right-to-left keyboard may write it, and all the lines that a deal takes.
    players = [{}, *[{"left": "\u200f" * 499 + "5"}] * 3]
    extras = [{"player": 2, "kind": "fine", "points": "\u200f" * 19 + "1", "why": "…" * 60}] * 20
    deals = [{"finisher": 1, "players": players, "extras": extras}] * 100
    deals[70] = {"finisher": 1, "players": [{}, {"opened": "melds"}, {}, {}]}
    page = open_sheet(harness, deals, "101")

    def expect_deals(count):
        expect_totals(page, -101 * count, 25 * count, 5 * count, 5 * count)

    expect_deals(99)
    expect(page.locator(".verdict.bad")).to_contain_text(["Deal 71: "])
    file = saved_file(page)
    assert len(file) > 1_000_000
    for number in (3, 2, 1):
        press(page, f"Deal {number}")
        press(page, "Remove")
    page.reload()
    expect_deals(96)
    press(page, "New sheet")
    page.get_by_text("Past evenings (1)").click()
    expect(page.locator(".evenings li")).to_contain_text("2400")
    open_file(page, file)
    expect_deals(99)
    expect(page.locator("[data-trouble]")).to_have_count(0)


def test_a_sheet_that_is_not_kept_says_so(harness):
    page = harness.open('<okey-score rules="classic"></okey-score>')
    warning = page.get_by_text("forgotten when you leave or reload")
    expect(page.locator(".add")).to_be_visible()
    expect(warning).to_have_count(0)
    add_win(page, "Player 1")
    expect(warning).to_be_visible()
    assert page.evaluate("localStorage.length") == 0


def test_the_readings_of_a_doubtful_rack_are_buttons(harness):
    page = harness.open(SHEET, width=360)
    press(page, "Add a deal")
    choose_finisher(page, "Player 1")
    rack = player(page, 4).get_by_role("textbox")
    for _ in range(2):
        press(page.locator(".openings"), "Not opened")
    rack.fill("red 4-7")
    press(page, "Write it down")
    expect(page.locator(".readings button")).to_have_count(2)
    press(page, "red 4, red 5, red 6, red 7")
    expect(rack).to_be_focused()
    page.keyboard.press("Enter")
    expect_totals(page, -101, 202, 202, 22)


def keys(page, names):
    for name in names.split():
        press(page.locator(".keypad"), name)


def test_fines_during_a_deal_a_sum_by_keypad_and_a_free_line(harness):
    page = harness.open(SHEET, width=360)
    press(page.get_by_role("group", name="Who deals first?"), "Player 4")
    expect(page.locator(".dealer")).to_contain_text("Player 4\u2069 deals")
    fines = page.locator(".running .fine")
    for seat in (1, 1, 2):
        fines.nth(seat).click()
    press(page, "Undo")
    page.reload()
    expect(fines).to_have_text(["+101", "+101×2", "+101", "+101"])

    press(page, "Add a deal")
    choose_finisher(page, "Player 1")
    keys(page, "9 Plus Plus 1 3 Erase 2 Okey 4")
    expect(player(page, 2).get_by_role("textbox")).to_have_value("9 + 12 + 101 + 4")
    expect(player(page, 2).locator("output")).to_have_text("= 126")
    press(page, "Back")
    press(page, "Add a deal")
    keys(page, "5 Plus Next 7")
    press(page, "Fine or bonus")
    press(page, "Add a fine or bonus of any size")
    line = page.get_by_role("group", name="Line 1")
    line.get_by_label("Fine or bonus").select_option("Bonus")
    line.get_by_label("What for?").fill("<i>tea</i>")
    press(page, "Write it down")
    expect(line.get_by_label("Points")).to_be_focused()
    page.keyboard.type("50")
    press(page, "Write it down")
    expect_totals(page, -101, 328, 5, -43)
    expect(page.locator(".places td")).to_have_text(
        ["1", "4429 behind", "3106 behind", "258 behind"]
    )
    expect(page.locator(".dealer")).to_contain_text("Player 1\u2069 deals")
    expect(fines).to_have_text(["+101"] * 4)
    press(page, "Deal 1")
    expect(page.locator(".why")).to_contain_text("<i>tea</i>")


def test_the_sheet_asks_for_what_the_house_rules_need(harness):
    switches = ("held_okey_flat", "taken_discard_fine", "elden_after_openings")
    page = open_sheet(harness, [], dict.fromkeys(switches, True))
    press(page, "Add a deal")
    choose_finisher(page, "Player 1")
    page.get_by_label("All in one turn").check()
    keys(page, "1 1 0 Next 5 Next 6")
    page.locator('[name="players.1.taken_discard"]').select_option("7")
    press(page, "Write it down")
    okeys = page.get_by_label("Okeys in each sum: Player 2")
    expect(okeys).to_be_focused()
    okeys.select_option("1")
    press(page, "Write it down")
    expect_totals(page, -202, 18 + 101 + 70, 10, 12)

    page = open_sheet(harness, [], {"preset": "traditional", "coloured_doubles": True})
    press(page, "Add a deal")
    choose_finisher(page, "Player 2")
    press(page, "black")
    press(page, "Write it down")
    expect_totals(page, 16, 20, 16, 16)


def test_past_evenings_show_how_they_ended_and_open_again(harness):
    page = open_sheet(harness, [{"finisher": 2}] * 3)
    press(page, "New sheet")
    add_win(page, "Player 1")
    press(page, "New sheet")
    page.reload()
    page.get_by_text("Past evenings (2)").click()
    evenings = page.locator(".evenings li")
    expect(evenings.locator(".leads")).to_have_text(
        [re.compile(r"Player 1\s+1"), re.compile("2\\s+3")]
    )
    press(evenings.last, "Open")
    expect_totals(page, 0, 3, 0, 0)
    press(evenings.first, "Open")
    expect_totals(page, 1, 0, 0, 0)
    expect(evenings).to_have_count(1)
    press(evenings, "Remove")
    page.reload()
    page.get_by_text("Replaced sheets (1)").click()
    press(page, "Bring back")
    expect_totals(page, 0, 3, 0, 0)


def test_an_ordinary_deal_takes_eleven_taps_on_one_screen(site):
    page = site.open("tools/score-sheet/", width=360, height=640, has_touch=True)
    expect(page.locator(".running .fine")).to_have_count(4)
    taps = ["Add a deal", "Player 2", "2", "3", "Next", "4", "1", "Next", "1", "7", "Write it down"]
    page.get_by_role("button", name=taps[0]).tap()
    expect(page.locator(".entry")).to_be_focused()
    controls = page.locator(".entry :is(.who, .keypad, .finishing) button")
    boxes = "all => all.map(one => one.getBoundingClientRect().toJSON())"
    first = controls.evaluate_all(boxes)
    for box in first:
        assert box["top"] >= 0 and box["bottom"] <= 640 and min(box["width"], box["height"]) >= 36
    for name in taps[1:]:
        assert controls.evaluate_all(boxes) == first
        box = first[[text.strip() for text in controls.all_inner_texts()].index(name)]
        if name == taps[-1]:
            assert violations(page) == []
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect_totals(page, 17, -101, 23, 41)
    expect(page.locator(".totals")).to_be_in_viewport()
