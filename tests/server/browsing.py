"""What the page's tests do in a tab."""

from playwright.sync_api import expect

MARKUP = "<b>x</b>"


def say(tab, text):
    replies = tab.locator("#log button")
    before = replies.count()
    tab.keyboard.type(text)
    tab.keyboard.press("Enter")
    expect(replies).to_have_count(before + 1)
    return replies.nth(before)


def panel(tab, name):
    return tab.get_by_role("region", name=name, exact=True)
