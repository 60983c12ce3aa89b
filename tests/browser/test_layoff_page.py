from playwright.sync_api import expect

from tests.browser.widgets.player import Player


def test_the_readers_rack_and_rows_outlive_a_reload_and_starting_again(harness):
    page = harness.open('<okey-layoff save-as="t" table="R4 R5 R6 | K7 K7"></okey-layoff>')
    reader = Player(page.locator("okey-layoff")).settled()
    reader.type("rack", "blue 4, false joker")
    reader.type("indicator", "red 6")
    reader.press("Add a meld")
    reader.type("meld", "blue 1 2 3")
    takes = reader.find(".takes .okey-tile")
    expect(takes).to_have_count(2)
    seen = reader.codes(".summary")

    page.reload()
    expect(takes).to_have_count(2)
    assert reader.codes(".summary") == seen
    expect(reader.find("[name=indicator]")).not_to_be_empty()
    reader.press("Start again")
    expect(reader.find(".summary")).to_have_count(2)
    expect(reader.find("[name=rack]")).to_be_empty()
    page.reload()
    page.get_by_text("Your earlier rows (1)").click()
    reader.press("Bring back")
    expect(takes).to_have_count(2)
    assert reader.codes(".summary") == seen

    reader.find(".summary").last.click()
    reader.press("Change this meld")
    reader.find(".detail").get_by_role("button", name="Remove", exact=True).click()
    expect(reader.find(".summary")).to_have_count(2)
    page.reload()
    page.get_by_text("Your earlier rows (1)").click()
    reader.press("Bring back")
    expect(reader.find(".summary")).to_have_count(3)


def test_rows_with_more_tiles_than_a_box_outlive_a_reload(harness):
    run = " ".join(f"R{number}" for number in range(1, 14))
    page = harness.open(f'<okey-layoff save-as="t" table="{" | ".join([run] * 8)}"></okey-layoff>')
    reader = Player(page.locator("okey-layoff")).settled()
    reader.press("Add a meld")
    reader.type("meld", "blue 1 2 3")
    expect(reader.find(".takes .okey-tile")).to_have_count(2)
    page.reload()
    expect(reader.find(".summary")).to_have_count(9)
