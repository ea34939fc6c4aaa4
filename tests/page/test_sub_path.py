"""The page uses no address of its own that starts at the server's root."""

from playwright.sync_api import expect


def test_a_game_starts_and_is_played_under_a_sub_path(player, server):
    page, strays = player.page, []

    def proxy(route):
        path = route.request.url.removeprefix(server)
        if path.startswith("/my/table/"):
            route.fulfill(response=route.fetch(url=server + path.removeprefix("/my/table")))
        else:
            strays.append(path)
            route.abort()

    page.route(f"{server}/**", proxy)
    page.goto(f"{server}/my/table/")
    page.locator("[data-game=dead-and-alive] .preset").first.click()
    expect(page.locator("[data-action='move up']").first).to_be_visible()
    with page.expect_response("**/my/table/page/games/*/actions*") as answer:
        page.locator("[data-action='move up']").first.click()
    assert (answer.value.status, strays) == (200, [])
    page.unroute_all(behavior="ignoreErrors")
