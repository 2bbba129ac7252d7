"""The grammar of card files: what is forgiven, and how the rest is reported."""

import codecs

import pytest
import yaml

from tablewright import DataError
from tablewright.engine.files import limits
from tablewright.engine.packs import yaml_nodes
from tablewright.engine.packs.plain_values import inline, written
from tests.engine.toy_box import Card, Draw, Gain, Ignore, OneOf, When, read_box

HEAD = "game: toy\ncards:\n  - id: axe\n    name: Axe\n"
CLEAN = """game: toy
cards:
  - id: cafe
    name: Café’s €
    cost: 2
    points: -1
    rare: true
    do: [gain: {wood: 1}, one-of: [ignore, draw: 2]]
"""
CAFE = Card(
    id="cafe",
    name="Café’s €",
    cost=2,
    points=-1,
    rare=True,
    do=(Gain({"wood": 1}), OneOf((Ignore(), Draw(2)))),
)


def faults(folder, text):
    with pytest.raises(DataError) as refused:
        read_box(folder, text)
    return [f"{fault.line}:{fault.column}: {fault.message}" for fault in refused.value.faults]


TERMS = [
    ("ignore", Ignore()),
    ("{ignore: }", Ignore()),
    ("{draw: 2}", Draw(2)),
    ("{draw: {count: 2, keep: 1}}", Draw(2, 1)),
    ("{gain: {wood: 1, wool: 2}}", Gain({"wood": 1, "wool": 2})),
    ("{gain: {goods: {wood: 1}, each-turn: yes}}", Gain({"wood": 1}, True)),
    ("{gain: {}}", Gain({})),
    ("{one-of: {draw: 1}}", OneOf((Draw(1),))),
    ("{one-of: [ignore, [draw: 1, ignore]]}", OneOf((Ignore(), (Draw(1), Ignore())))),
    ("{when: {if: off, then: ignore}}", When("off", (Ignore(),))),
]


@pytest.mark.parametrize(("text", "term"), TERMS)
def test_a_term_reads_in_its_terse_form_and_is_written_so_that_it_reads_back(tmp_path, text, term):
    for form in (text, f"[{text}]", inline(written((term,)))):
        assert read_box(tmp_path, f"{HEAD}    do: {form}").cards["axe"].do == (term,)


SAVED = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "end-of-file mark": CLEAN + "\x1a",
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "tabs that indent nothing": CLEAN.replace("\n", "\t\n\t\n\t# a note\n"),
    "document marks": f"---\n{CLEAN}...\n---\n",
    "a code fence": f"```yaml\n{CLEAN}```\n",
    "full-width letters": CLEAN.replace("cafe", "ｃａｆｅ").replace("draw: 2", "ｄｒａｗ: ２"),
    "dashes for hyphens": CLEAN.replace("one-of", "one–of"),
    "upper case": CLEAN.upper().replace("CAFÉ’S", "Café’s"),
    "stray spaces": CLEAN.replace(": ", "  :   ").replace("cost", "' cost '"),
    "underscores": CLEAN.replace("one-of", "One_Of"),
    "spaces for hyphens": CLEAN.replace("one-of", "one of"),
    "quoted values": CLEAN.replace("2", "'2'").replace("true", '"yes"'),
    "other numerals": CLEAN.replace("2", "+2.0").replace("-1", "−1").replace(": 1", ": 01"),
    "aliases": CLEAN.replace("cost: 2", "<<: {cost: &two 2, points: 5}").replace("w: 2", "w: *two"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, form):
    assert read_box(tmp_path, SAVED[form]).cards == {"cafe": CAFE}


def test_it_reads_the_same_without_libyaml(tmp_path, monkeypatch):
    monkeypatch.setattr(yaml_nodes, "_LOADER", yaml.SafeLoader)
    assert read_box(tmp_path, CLEAN).cards == {"cafe": CAFE}


@pytest.mark.parametrize(
    "name", ["No", "1984", "null", "1.10", "010", "12:30", "2024-01-01", "<b>x</b>", "A&B", "李"]
)
def test_a_name_is_always_text(tmp_path, name):
    assert read_box(tmp_path, HEAD.replace("Axe", name)).cards["axe"].name == name


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("    do: [gian: {wood: 1}]", "5:10: unknown effect 'gian'; did you mean 'gain'?"),
        ("    do: tidy-up", "5:9: unknown effect 'tidy-up'"),
        ("    do: effect", "5:9: unknown effect 'effect'"),
        ("    do: [gain: {wod: 1}]", "5:17: unknown goods key 'wod'; did you mean 'wood'?"),
        ("    do: [draw]", "5:10: 'draw' has no 'count'; add it"),
        ("    do: [ignore: 2]", "5:18: 'ignore' takes no value"),
        ("    do: [{draw: 2, keep: 1}]", "5:20: each effect is one keyword"),
        ("    do: [draw: {count: 1, keep: 2}]", "5:16: cannot keep more than is drawn"),
        ("    do: [one-of: [ignroe]]", "5:19: unknown effect 'ignroe'; did you mean 'ignore'?"),
        ("    do:", "5:8: do has no value; give a list, or [] for none"),
        ("    pionts: 1", "5:5: unknown field 'pionts'; did you mean 'points'?"),
        ("    cost: -1", "5:11: cost cannot be -1; give a whole number from 0 to 999"),
        ("    cost: ani", "5:11: unknown cost 'ani'; did you mean 'any'?"),
        ("    cost: [1]", "5:11: cost needs a whole number from 0 to 999, or any, or null"),
        ("    points: 1.5", "5:13: points needs a whole number from -999 to 999, but has '1.5'"),
        ("    points: 1.000", "5:13: points needs a whole number"),
        ("    points: " + "9" * 5000, "5:13: points needs a whole number"),
        ("    copies: 201", "5:13: copies cannot be 201; give a whole number from 0 to 200"),
        ("    rare: maybe", "5:11: rare needs true or false, but has 'maybe'"),
        ("    slots: [1, 2, 3, 4]", "5:12: slots takes at most 3 items"),
        ("    emblem: wolf-haed", "5:13: unknown emblem 'wolf-haed'; did you mean 'wolf-head'?"),
        ("    Name: Saw", "5:5: duplicate key 'Name', first given on line 4"),
        ("    do: [gain: {wood: 1, Wood: 2}]", "5:26: duplicate key 'Wood'"),
        ("  - {id: AXE, name: Saw}", "5:10: duplicate id 'AXE', first given on line 3"),
        ("  - {id: ../x, name: Saw}", "5:10: '../x' cannot be an id"),
        ("  - {id: axe., name: Axe}", "5:10: 'axe.' cannot be an id"),
        ("  - {name: Saw}", "5:5: each entry of 'cards' needs an id"),
        ("  - {id: saw, name: ''}", "5:21: the name is empty"),
        ("    needs: saw", "3:9: there is no card 'saw'"),
        ("  • id: saw\n    name: Saw", "5:3: '•' cannot start an entry; type a plain '-'"),
        ("  -id: saw\n    name: Saw", "5:3: '-id' needs a space after the '-'"),
        ("    cost:2\n    points: 1", "5:9: ':2' needs a space after the colon"),
        ("    do: [draw:2]", "5:10: unknown effect 'draw:2'; put a space after the colon"),
        ("    note: [Promo] Axe", "5:11: text that starts with a bracket or a quote must be put"),
        ('    note: "Big" Axe', "5:11: text that starts with a bracket or a quote must be put"),
        ("    note: [Promo]", "5:11: note needs text, but has a list; if it is text, put it in"),
        ("crads: []", "5:1: unknown section 'crads'; did you mean 'cards'?"),
        ("\tcost: 1", "5:1: a tab cannot indent; use spaces"),
        ("    slots: [1, 2\n    cost: 1", "5:12: this is not valid YAML"),
        ("    note: a: b", "5:12: this is not valid YAML"),
        ("    note: \ue000", "5:11: the control or private-use character U+E000"),
        ('    note: "\\ue001"', "5:11: the control or private-use character U+E001"),
        ("    note: !!python/name:os.getcwd", "5:11: tags such as '!!python/name:os.getcwd'"),
        ("    do: &loop [one-of: *loop]", "5:24: '*loop' refers to no finished '&loop'"),
    ],
    ids=lambda text: text[:30].strip(),
)
def test_a_fault_gets_its_place_its_cause_and_advice(tmp_path, lines, fault):
    (found,) = faults(tmp_path, HEAD + lines)
    assert found.startswith(fault)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ("# only a comment\n", "the file is empty"),
        ("- a list\n", "not a card file"),
        ("cards: []\n", "does not name its game"),
        (b"\x89PNG\r\n\x1a\n\0\0", "U+001A is not allowed"),
        (CLEAN.encode() + b"# caf\x81", "save it as UTF-8"),
        (CLEAN.encode("utf-16")[:-1], "save it as UTF-8"),
    ],
)
def test_what_is_no_card_file_is_named(tmp_path, text, cause):
    (found,) = faults(tmp_path, text)
    assert cause in found


def test_all_faults_come_at_once_in_order(tmp_path):
    text = HEAD + "    cost: -1\n    do: [gian, darw]\n  - id: saw\ndeals: {2: {hand: x}}"
    places = [fault.partition(": ")[0] for fault in faults(tmp_path, text)]
    assert places == ["5:11", "6:10", "6:16", "7:9", "8:12", "8:19"]


def test_a_flood_of_faults_is_cut_short_and_counted(tmp_path):
    found = faults(tmp_path, HEAD + f"    do: [{'x, ' * (limits.FAULTS_SHOWN + 50)}]")
    assert len(found) == limits.FAULTS_SHOWN + 1
    assert "and 50 more" in found[-1]


def alias_tower(levels, width):
    rows = [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * width}]" for n in range(levels)]
    return "\n".join(["a0: &a0 x", *rows])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("#" * limits.PACK_BYTES, "may hold 4 MB", id="size"),
        pytest.param("    do: " + "[" * 100_000, "nested 40 deep", id="nesting"),
        pytest.param(alias_tower(50, 1), "nested 40 deep", id="nesting by alias"),
        pytest.param(alias_tower(9, 9), "150,000 values", id="alias expansion"),
        pytest.param(f"a: &a {'x' * 10**5}\nb: [{'*a, ' * 40}]", "may hold 4 MB", id="alias text"),
        pytest.param("    note: " + "x" * 2001, "over 2000 characters", id="text"),
    ],
)
def test_a_file_past_a_limit_is_refused(tmp_path, text, cause):
    (found,) = faults(tmp_path, HEAD + text)
    assert cause in found


def test_a_fault_deep_in_nested_choices_is_found(tmp_path):
    (found,) = faults(tmp_path, f"{HEAD}    do: {'[one-of: ' * 17}ignroe{']' * 17}")
    assert "did you mean 'ignore'?" in found
