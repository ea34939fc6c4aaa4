"""The page's two back ends, a real server and the static site. Most tests of play run on both."""

from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import Browser

from page.player import Player, new_profile
from page.serving import serving
from page.site_player import WarmTabs
from support.file_server import FileServer

FILES_OF_PLAY = {
    *("test_adjusting", "test_advice", "test_backup", "test_companion", "test_dead_and_alive_board"),
    *("test_dungeon_advice", "test_dungeon_board", "test_kept_work", "test_lab", "test_packs", "test_print"),
    *("test_spreadsheets", "test_stage", "test_street", "test_street_advice", "test_street_moves"),
    *("test_street_orders", "test_table", "test_town_editor", "test_whole_games", "test_workshop", "test_progress"),
}
ONLY_ON_THE_SERVER = {
    # These hold, change or cut off its HTTP requests.
    "test_a_bot_that_was_cut_off_goes_on_when_it_is_asked_to",
    "test_a_choice_that_failed_in_an_outage_waits_to_be_made_again",
    "test_a_double_click_places_one_model_and_the_mouse_resting_on_it_is_not_refused",
    "test_a_move_is_taken_back_while_the_bot_thinks",
    "test_a_phone_may_share_the_file_and_only_that_counts_as_a_backup",
    "test_a_rough_hint_says_so_and_companions_keep_their_names",
    "test_a_second_tap_while_the_server_is_slow_does_not_accept_the_next_gang",
    "test_a_story_goes_on_across_a_restart_of_the_server",
    "test_a_thinking_bot_is_shown_and_thinks_on_after_a_reload",
    "test_only_a_site_offers_a_backup_and_not_again_after_not_now",
    "test_the_drawings_stay_when_the_server_is_out_of_reach",
    "test_the_home_page_claims_nothing_and_keeps_still_while_the_games_are_read",
    # These test the page alone, and most change their tab for good, which the site's tests share.
    "test_a_backup_is_due_after_five_games_or_five_days_of_play",
    "test_a_cut_link_says_so_and_a_preset_brings_its_pack",
    "test_a_bad_date_offers_todays_deal_and_the_ladder_starts_with_the_chosen_character",
    "test_a_click_skips_the_show",
    "test_a_thing_is_picked_to_flee_with",
    "test_an_objective_that_names_a_rank_finds_its_model",
    "test_every_shape_of_ability_is_written_as_it_was_built_and_a_fault_stops_the_trial",
    "test_on_a_phone_the_ways_on_are_big_and_a_drag_chooses_nothing",
    "test_the_chart_is_scaled_to_its_chances_and_only_a_certainty_reads_100",
    "test_the_companion_works_without_a_wake_lock",
    "test_the_screen_stays_awake_only_while_the_companion_is_shown",
    "test_the_second_box_is_on_the_home_page_and_can_be_mixed_with_the_first",
    "test_the_way_out_is_the_streets_end_and_a_card_is_read_on_an_old_phone",
}


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    is_of_play = "backend" in metafunc.fixturenames and metafunc.definition.path.stem in FILES_OF_PLAY
    if is_of_play and metafunc.function.__name__ not in ONLY_ON_THE_SERVER:
        metafunc.parametrize("backend", ["server", pytest.param("site", marks=pytest.mark.site)])


@pytest.fixture
def backend() -> str:
    return "server"


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """The address of `lonetable serve`, with an empty data folder and hasty bots."""
    with serving("page.serve_hastily", tmp_path_factory.mktemp("home")) as address:
        yield address


@pytest.fixture(scope="session")
def warm_tabs(browser: Browser, hasty_site) -> Iterator[WarmTabs]:
    with FileServer(hasty_site) as host:
        yield WarmTabs(browser, host.url)
    assert host.strays == []


@pytest.fixture
def new_player(browser: Browser, backend: str, request: pytest.FixtureRequest) -> Iterator[Callable[..., Player]]:
    """Opens the page as a new visitor. Any error on its console fails the test."""
    players: list[Player] = []
    tabs = request.getfixturevalue("warm_tabs") if backend == "site" else None

    def open_page(server: str | None = None, **how: Any) -> Player:
        if tabs:
            players.append(tabs.take(**how))
        else:
            profile = new_profile(browser, server or request.getfixturevalue("server"), **how)
            players.append(Player(profile.new_page(), phone=how.get("phone", False)))
        return players[-1]

    yield open_page
    for player in players:
        tabs.give_back(player) if tabs else player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player: Callable[..., Player]) -> Player:
    return new_player()
