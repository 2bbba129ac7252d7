import json
import os
import shutil

import pytest
from msgspec import structs

import tablewright
from tablewright import Seat
from tablewright.engine import saves
from tablewright.engine.files.user_folders import games_folder, records_folder
from tablewright.engine.marks import noted_marks
from tablewright.engine.seats import CONTROLLERS, WHO
from tablewright.host.host import Host
from tablewright.host.records.ledger import catching_up, read_outcomes
from tablewright.host.records.outcomes import outcome_of
from tablewright.host.records.players import BOT_RATINGS, players_in
from tablewright.host.replay import Replay
from tests.engine.save_editing import reseal, unpacked
from tests.freezing import frozen
from tests.playing import play_randomly

ANNA, BEN, HARD = Seat("Anna"), Seat("Ben", "blue"), Seat("Cog", "green", "hard")


def stored(match):
    games_folder().mkdir(exist_ok=True)
    number = len(list(games_folder().iterdir()))
    match.save(path := games_folder() / f"game-{number}.tablewright")
    os.utime(path, (1e9 + number, 1e9 + number))
    return path


def finished(seats=(ANNA, BEN), seed=1, game="ra"):
    return play_randomly(tablewright.new_match(game, seats, seed), seed)


def recorded():
    assert not any(catching_up())
    outcomes, troubles = read_outcomes()
    assert troubles == []
    return outcomes


def result(seats, places, marks=(), game="ra"):
    outcome = outcome_of(finished(), "game", None)
    scores = tuple(50 - 10 * place for place in places)
    changes = {"seats": seats, "places": places, "scores": scores, "marks": marks, "game": game}
    return structs.replace(outcome, **changes)


def rating(*outcomes):
    anna = next(player for player in players_in(outcomes) if player.seat.name == "Anna")
    return anna.titles["ra"].rating


def test_records_start_from_the_first_releases_games_and_survive_their_deletion():
    games_folder().mkdir()
    results = {}
    for path in frozen():
        if path.parent.name == "v1" and (result := tablewright.load_match(path).result):
            shutil.copy(path, games_folder())
            results[path.name] = tuple(result.scores)
    assert len(results) >= 4
    assert {outcome.save: outcome.scores for outcome in recorded()} == results
    shutil.rmtree(games_folder())
    assert {outcome.save: outcome.scores for outcome in recorded()} == results


def test_a_record_follows_its_game_back_from_the_end():
    path = stored(match := finished())
    assert [outcome.marks for outcome in recorded()] == [()]
    match.undo()
    match.save(path)
    assert recorded() == []


def test_a_finished_save_is_read_once_each_time_that_it_is_written(monkeypatch):
    reads, read_parts = [], saves.read_parts
    monkeypatch.setattr(saves, "read_parts", lambda path: reads.append(path) or read_parts(path))
    path = stored(finished())
    [first] = recorded()
    os.utime(path, (2e9, 2e9))
    assert [outcome.ended for outcome in recorded() + recorded()] == [first.ended] * 2
    assert reads == [path, path]


def test_marks_are_saved_as_switches_and_only_an_older_save_tells_of_them_in_its_notes():
    match = finished()
    match.display["hide-fame"] = "on"
    match.mark("hints")
    match.note(f"{WHO[0]} takes back 1 move.")
    match.note("The bot failed on the card 'open hands', so a random move was chosen for it.")
    path = stored(match)
    saved = json.loads(bytes(saves.read_parts(path)["display"]))
    assert saved == {"hide-fame": "on", "hints": "used"}
    assert tablewright.load_match(path).marks == {"hints"}
    reseal(path, unpacked(path) | {"version": 1})
    again = tablewright.load_match(path)
    assert (again.display, again.marks) == ({"hide-fame": "on"}, {"hints", "take-backs"})


def test_no_name_makes_a_game_unrated():
    stored(finished((Seat("open hands"), Seat("takes back", "blue"))))
    assert [outcome.marks for outcome in recorded()] == [()]


@pytest.mark.parametrize(
    ("note", "mark"),
    [
        (f"{WHO[1]} takes back 12 moves.", "take-backs"),
        ("Play goes on with open hands.", "open-hands"),
        (f"{WHO[0]} is now played by the easy bot.", "reseated"),
        ("This game branched from another at move 0.", "copied"),
        ("A copy of this game was played on from move 7.", "copied"),
    ],
)
def test_each_note_of_the_first_release_gives_its_mark(note, mark):
    assert noted_marks([note]) == {mark}


def test_a_copy_counts_once_and_another_try_at_the_deal_is_unrated():
    stored(match := finished())
    stored(match)
    again = match.same_deal(1)
    assert again.seats == [BEN, ANNA]
    assert again.game == tablewright.new_match("ra", 2, match.seed).game
    stored(play_randomly(again, 5))
    assert [outcome.marks for outcome in recorded()] == [(), ("known-deal",)]


def test_a_damaged_record_is_made_again_or_else_named_and_left_alone():
    path = stored(finished())
    recorded()
    [record] = records_folder().iterdir()
    record.write_text("{")
    assert len(recorded()) == 1
    path.unlink()
    record.write_text("{")
    outcomes, [trouble] = read_outcomes()
    assert (outcomes, record.name in trouble, record.read_text()) == ([], True, "{")


def test_a_record_that_cannot_be_written_is_named():
    stored(finished())
    records_folder().write_text("in the way")
    [trouble] = catching_up()
    assert trouble.startswith("game-0.tablewright could not be recorded")


def take_back(host):
    host.play(host.position.to_move, tablewright.Move("draw"))
    host.undo()
    host.confirm()


def open_hands(host):
    host.keep_secrets("open")


def reseat(host):
    host.reseat([ANNA, structs.replace(BEN, controller="easy")])


@pytest.mark.parametrize(
    ("game", "secrets", "act", "mark"),
    [
        ("ra", "face-down", take_back, "take-backs"),
        ("res-arcana", "face-down", open_hands, "open-hands"),
        ("res-arcana", "open", Host.save, "open-hands"),
        ("ra", "face-down", reseat, "reseated"),
    ],
)
def test_what_the_host_allows_marks_the_game(game, secrets, act, mark):
    host = Host(match := tablewright.new_match(game, [ANNA, BEN], 1), secrets=secrets)
    host.scripted = True
    host.start()
    act(host)
    host.close()
    assert outcome_of(play_randomly(match), "", None).marks == (mark,)


def test_a_branch_is_marked():
    branch = Replay(finished()).branch()
    assert outcome_of(play_randomly(branch), "", None).marks == ("copied",)


def test_a_rematch_keeps_the_mark_of_its_packs_and_no_other(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text("game: ra\ntiles: [{id: gold, name: Silver}]")
    match = tablewright.new_match("ra", 2, 1, packs=[pack])
    match.mark("hints")
    assert outcome_of(play_randomly(match), "", None).marks == ("hints", "packs")
    assert outcome_of(play_randomly(match.rematch()), "", None).marks == ("packs",)


def test_one_name_is_one_player_in_every_game():
    loud = Seat("ANNA ")
    outcomes = [
        result((loud, BEN, HARD), (1, 2, 3)),
        result((BEN, ANNA, HARD), (1, 1, 3), ("hints",)),
        result((HARD, ANNA), (1, 2)),
        result((ANNA, HARD), (1, 2), game="argent"),
    ]
    anna, ben = players_in(outcomes)
    record = anna.titles["ra"]
    assert (anna.seat, list(anna.titles), list(ben.titles)) == (ANNA, ["ra", "argent"], ["ra"])
    assert (record.wins, record.rated, [p.score for p in record.best(3)]) == (2, 2, [40, 40, 30])
    assert [structs.astuple(rivalry) for rivalry in record.rivals.values()] == [
        ("Ben", 1, 1, 0),
        ("Hard bot", 2, 0, 1),
    ]


def test_a_rating_settles_at_the_mark_of_the_bot_that_is_its_equal():
    assert set(BOT_RATINGS) == set(CONTROLLERS) - {"human"}
    even = [result((ANNA, HARD), (1, 2)), result((ANNA, HARD), (2, 1))] * 30
    assert rating(*even) == pytest.approx(BOT_RATINGS["hard"], abs=50)
    easy = structs.replace(HARD, controller="easy")
    assert 1000 < rating(result((ANNA, easy), (1, 2))) < rating(even[0])


def test_a_marked_game_or_one_against_oneself_moves_no_rating():
    assert rating(result((ANNA, HARD), (1, 2), ("hints",))) == 1000
    assert rating(result((ANNA, ANNA), (1, 2))) == 1000
