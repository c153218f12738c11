"""bindings/api.json and all that is generated with it."""

import ctypes
import json
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest
from bindings.generator.files import outdated
from bindings.generator.headers import read_api

ROOT = Path(__file__).parents[2]

NEW_HEADER = """/* A game to come. */
#include <cardrules/cardrules.h>

/* # Novelties */

/* More of them. Since 1.7. */
enum {
    CR_PHASE_NAP = 1 << 9, /* the seat dozes */

    /* Later still. Since 1.8. */
    CR_COLOR_MAUVE,
    CR_COLOR_OCHRE
};

typedef struct cr_nap {
    uint32_t size;
    const char *dream;
    cr_card cards[CR_MAX_SEATS]; /* by seat. Since 1.9. */
} cr_nap;

#define CR_NAP(seat, hours) ((seat) + (hours))

/* Dozes. */
CR_API uint64_t cr_doze(const cr_state *state, const cr_card *cards, size_t count, cr_nap *nap);
"""


@pytest.fixture
def nap(tmp_path):
    """Where a new header goes, in a checkout that has only the headers."""
    return shutil.copytree(ROOT / "include/cardrules", tmp_path / "include/cardrules") / "nap.h"


def named(items, name):
    [item] = [item for item in items if item["name"] == name]
    return item


def test_the_generated_files_are_current():
    assert not list(outdated(ROOT)), "run ./dev generate"


def test_a_new_constant_outdates_every_copy_and_joins_its_enumeration(nap, tmp_path):
    for path, text in outdated(tmp_path).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    nap.write_text(NEW_HEADER, "utf-8")
    texts = {path.name: text for path, text in outdated(tmp_path).items()}
    assert texts.keys() >= {"api.json", "_abi.py", "_enums.py", "abi.ts", "enums.ts", "nap.md"}
    assert "cardrules.md" not in texts
    assert 'NAP = "nap", 512' in texts["_enums.py"].split("class Phase(")[1].split("\nclass ")[0]
    assert '"ochre"' in texts["enums.ts"].split("type Color =")[1].split(";")[0]
    assert "Ochre = " in texts["Enums.g.cs"].split("enum CardColor")[1].split("}")[0]
    assert "cards: number, count: number, nap: number) => bigint" in texts["abi.ts"]


def test_declarations_keep_their_comments_releases_and_shapes(nap):
    nap.write_text(NEW_HEADER, "utf-8")
    api = read_api(nap.parent)
    [group] = [group for group in api["groups"] if group["header"] == "nap.h"]
    assert [(each["value"], each["since"], each["doc"]) for each in group["constants"]] == [
        (512, "1.7", "the seat dozes"),
        (513, "1.8", "Later still. Since 1.8."),
        (514, "1.8", "Later still. Since 1.8."),
    ]

    struct = named(api["structs"], "cr_nap")
    cards = named(struct["fields"], "cards")
    assert (struct["sized"], struct["size"]) == (True, {"p32": 8 + 64, "p64": 16 + 64})
    assert (cards["type"]["base"], cards["length"], cards["since"]) == ("cr_card", 16, "1.9")
    assert cards["offset"] == {"p32": 8, "p64": 16}

    macro = named(api["macros"], "CR_NAP")
    assert (macro["parameters"], macro["body"]) == (["seat", "hours"], "((seat) + (hours))")

    function = named(api["functions"], "cr_doze")
    assert (function["doc"], function["section"]) == ("Dozes.", "Novelties")
    assert [
        (each["type"]["const"], each["type"]["pointers"], each["length"])
        for each in function["parameters"]
    ] == [(True, 1, None), (True, 1, "count"), (False, 0, None), (False, 1, None)]


@pytest.mark.parametrize(
    ("function", "lengths"),
    [
        ("cr_rules_option", {"text": "capacity"}),
        ("cr_record_parse", {"text": "length", "moves": "capacity"}),
        ("cr_uno_score_round", {"hand_points": "count", "scores": "count"}),
        ("cr_batch_get", {}),
    ],
)
def test_a_length_belongs_only_to_the_arrays_that_it_measures(function, lengths, nap):
    parameters = named(read_api(nap.parent)["functions"], function)["parameters"]
    assert {each["name"]: each["length"] for each in parameters if each["length"]} == lengths


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("enum { CR_PHASE_NAP = 1 };", "CR_PHASE_DEAL and CR_PHASE_NAP have the same value"),
        ("cr_nap cr_doze(void);", "nap.h:2.*unknown type name"),
    ],
)
def test_a_faulty_header_is_refused(code, words, nap):
    nap.write_text(f"/* A game to come. */\n{code}\n", "utf-8")
    with pytest.raises(SystemExit, match=words):
        read_api(nap.parent)


def test_ctypes_lays_structs_out_as_the_machines_compiler_does():
    api = json.loads((ROOT / "bindings/api.json").read_text("utf-8"))
    declared = runpy.run_path(str(ROOT / "bindings/python/cardrules/_abi.py"))
    lines = [f"#include <cardrules/{header['name']}>" for header in api["headers"]]
    for name in (struct["name"] for struct in api["structs"]):
        struct = declared[name]
        lines.append(f'_Static_assert(sizeof({name}) == {ctypes.sizeof(struct)}, "");')
        for field, _ in struct._fields_:
            offset = getattr(struct, field).offset
            lines.append(f'_Static_assert(offsetof({name}, {field}) == {offset}, "");')
    command = ["cc", "-std=c11", "-fsyntax-only", f"-I{ROOT / 'include'}", "-xc", "-"]
    subprocess.run(command, input="\n".join(lines), text=True, check=True)
