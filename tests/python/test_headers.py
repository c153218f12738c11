"""The binding says what the C headers say."""

import ctypes
import re
import subprocess
from pathlib import Path

import pytest

import cardrules
from cardrules import _arguments, _enums, _events, _native

INCLUDE = Path(__file__).parents[2] / "include"
HEADERS = sorted(INCLUDE.glob("cardrules/*.h"))
SOURCE = re.sub(r"/\*.*?\*/", "", "".join(h.read_text("utf-8") for h in HEADERS), flags=re.S)
PACKAGE = Path(cardrules.__file__).parent

ENUMS = {
    "CR_CLAIM_": cardrules.ClaimKind,
    "CR_COLOR_": cardrules.Color,
    "CR_DIRECTION_": cardrules.Direction,
    "CR_DRAW_": cardrules.DrawReason,
    "CR_ERR_": cardrules.Status,
    "CR_EVENT_": cardrules.EventKind,
    "CR_GAME_": cardrules.Game,
    "CR_KIND_": cardrules.MoveKind,
    "CR_OPTION_": cardrules.OptionType,
    "CR_PART_": cardrules.Role,
    "CR_PHASE_": cardrules.Phase,
    "CR_SUIT_": cardrules.Suit,
}
STRUCTS = {
    "cr_batch_arrays": _native.BatchArrays,
    "cr_batch_progress": _native.BatchProgress,
    "cr_batch_settings": _native.BatchSettings,
    "cr_claim_info": _native.ClaimInfo,
    "cr_claim_part": _native.ClaimPart,
    "cr_error": _native.ErrorInfo,
    "cr_event": _native.Event,
    "cr_game_row": _native.GameRow,
    "cr_move_info": _native.MoveInfo,
    "cr_observation_field": _native.ObservationField,
    "cr_option": _native.OptionInfo,
    "cr_seat_move": _native.SeatMove,
    "cr_totals": _native.Totals,
}
CONSTANTS = "MAX_SEATS MAX_CARDS MAX_MOVES ON_TURN CARD_NONE CARD_HIDDEN MOVE_NONE MOVE_LEAVE"
CONSTANTS += " UNO_SEAT_LEFT STYLE_SHORT STYLE_ENGLISH"
CONSTANTS += " OBSERVATION_VERSION MAX_SLOTS ILLEGAL_REFUSE ILLEGAL_FORFEIT"

# Python owns the memory of its states, and its enums carry their names.
UNBOUND = {"cr_state_new", "cr_state_clone", "cr_status_name", "cr_game_name", "cr_phase_name"}

LETTERS = {"void": "v", "size_t": "z", "uint32_t": "u", "uint64_t": "q", "int": "i", "int32_t": "i"}
LETTERS |= dict.fromkeys(re.findall(r"typedef int32_t (\w+);", SOURCE), "i")
C_TYPES = {
    ctypes.c_char: "char",
    ctypes.c_char_p: "const char *",
    ctypes.POINTER(ctypes.c_char_p): "const char *const *",
    ctypes.c_int32: "int32_t",
    ctypes.c_uint32: "uint32_t",
    ctypes.c_uint64: "uint64_t",
}


def letter(declaration):
    if re.fullmatch(r"const char \*\w*", declaration.strip()):
        return "s"
    return "p" if "*" in declaration else LETTERS[declaration.split()[0]]


def compiler_complaints(conditions):
    lines = [f"#include <cardrules/{header.name}>" for header in HEADERS]
    lines += [f'_Static_assert({condition}, "{condition}");' for condition in conditions]
    command = ["gcc", "-std=c11", "-fsyntax-only", f"-I{INCLUDE}", "-xc", "-"]
    return subprocess.run(command, input="\n".join(lines), capture_output=True, text=True).stderr


def layout(name, struct):
    yield f"sizeof({name}) == {ctypes.sizeof(struct)}"
    for field, kind in fields_of(struct):
        member = f"(({name} *)0)->{field}"
        yield f"offsetof({name}, {field}) == {getattr(struct, field).offset}"
        yield f"sizeof({member}) == {ctypes.sizeof(kind)}"
        if issubclass(kind, ctypes.Array):
            member, kind = member + "[0]", kind._type_
        if kind is ctypes.c_void_p:
            yield f"sizeof(&*{member})"
        else:
            yield f"_Generic({member}, {C_TYPES[kind]}: 1, default: 0)"


def fields_of(struct):
    return [field for base in reversed(struct.mro()) for field in vars(base).get("_fields_", [])]


def test_every_function_is_bound_with_its_signature():
    declared = {
        name: letter(result) + ":" + "".join(map(letter, parameters.split(","))).replace("v", "")
        for result, name, parameters in re.findall(
            r"^CR_API (.*?)(cr_\w+)\(([^)]*)\)", SOURCE, re.M
        )
    }
    assert declared.keys() >= UNBOUND
    assert {k: v for k, v in declared.items() if k not in UNBOUND} == _native.SIGNATURES


def test_every_bound_function_is_exported_and_used():
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    used = set(re.findall(r'(?:lib\.|_direct\[")(cr_\w+)', source))
    assert used == _native.SIGNATURES.keys()
    assert all(callable(getattr(_native.lib, name)) for name in used)


@pytest.mark.parametrize("prefix", ENUMS)
def test_an_enum_has_every_constant_of_its_kind(prefix):
    declared = {k: int(v) for k, v in re.findall(rf"\b{prefix}(\w+) = (-?\d+)", SOURCE)}
    declared.pop("NONE", None)
    assert {member.name: member.code for member in ENUMS[prefix]} == declared
    assert all(member == str(member) == member.name.lower() for member in ENUMS[prefix])


def test_no_enum_is_left_out_of_the_comparison():
    assert set(_enums.Named.__subclasses__()) == {*ENUMS.values(), cardrules.Viewer}


@pytest.mark.parametrize("kind", ["status", "game", "phase"])
def test_enums_are_named_as_the_library_names_them(kind):
    name_of = ctypes.CDLL(_native.library_path())[f"cr_{kind}_name"]
    name_of.restype = ctypes.c_char_p
    members = list(getattr(cardrules, kind.title()))
    assert [name_of(member.code).decode() for member in members] == members


def test_constants_agree():
    conditions = [f"CR_{name} == {getattr(_native, name)}" for name in CONSTANTS.split()]
    conditions += [f"CR_{viewer.name} == {viewer.code}" for viewer in cardrules.Viewer]
    conditions += [f"CR_MAX_TEXT == {_arguments.MAX_TEXT}"]
    conditions += [f"sizeof(cr_seed) == {_native.SEED_SIZE}"]
    assert compiler_complaints(conditions) == ""
    assert (
        f"up to {_events.MAX_NAME_BYTES} bytes" in (INCLUDE / "cardrules/cardrules.h").read_text()
    )


def test_structs_agree():
    assert set(re.findall(r"typedef struct (\w+) \{", SOURCE)) == {*STRUCTS, "cr_seed"}
    conditions = [line for name, struct in STRUCTS.items() for line in layout(name, struct)]
    assert compiler_complaints(conditions) == ""


def test_the_compiler_would_notice_a_wrong_struct():
    assert "offsetof(cr_event, seat)" in compiler_complaints(layout("cr_event", _native.SeatMove))


def test_the_version_is_that_of_the_headers():
    assert f'#define CR_VERSION "{cardrules.__version__}"' in SOURCE


def test_only_one_module_touches_ctypes():
    imports = re.compile(r"^\s*(import|from) ctypes", re.M)
    found = [path.name for path in PACKAGE.rglob("*.py") if imports.search(path.read_text("utf-8"))]
    assert found == ["_native.py"]
