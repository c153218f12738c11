"""`replay`, and the files that it and `play --resume` read."""

import codecs
import gzip
import io
import random
import zipfile

import pytest

import cardrules

UNO = "uno players=2 hand0=R5,RD,G1 hand1=R7,B2 discard=R3 draw=Y1,Y2,Y3 turn=0 seed=1\nmoves\n"
POKER = (
    "# Zoë\u2019s game… at the café\n"
    "liars_poker players=2 seed=1 hand0=5s,6h,7d hand1=8c,2d,Kd turn=0\n"
    "moves pair of kings, 5-9, challenge\n"
)
LOG = cardrules.load_record(UNO + "R5, R7, RD").dumps()
SMART = POKER.replace("5-9", "5\u20139").replace("of ", "of\u00a0").replace("\n", "\r\n")


def replay(run, folder, content, flags=""):
    (folder / "game.txt").write_bytes(content.encode() if isinstance(content, str) else content)
    return run(f"replay game.txt {flags}")


def test_a_record_is_told_move_by_move_with_cards_drawn_together(run, folder):
    status, out, err = replay(run, folder, UNO + "R5, R7, RD")
    assert (status, err) == (0, "")
    assert "\n1  Seat 0 played a red 5.\n2  Seat 1 played a red 7." in out
    assert "Seat 1 drew a yellow 1 and a yellow 2." in out
    assert "After 3 moves, seat 0 is to move" in out


def test_a_seat_is_shown_only_what_it_saw(run, folder):
    told = replay(run, folder, UNO + "R5, R7, RD", "--seat 0").out
    assert "Seat 1 drew two cards." in told
    told += run("replay game.txt --seat 0 --json").out
    for secret in "yellow", "Y1", "blue 2", "B2", "seed=":
        assert secret not in told


@pytest.mark.parametrize("text", [UNO + "R5, B2, R7", LOG.replace("1:R7", "1:B2")])
def test_the_good_part_is_told_before_the_first_illegal_move_is_named(run, folder, text):
    outcome = replay(run, folder, text)
    assert "played a red 5" in outcome.out
    assert "After 1 move," in outcome.out
    assert "move 2" in outcome.complaint
    outcome = run("replay game.txt --json")
    assert outcome.status == 1
    assert [made["move"] for made in outcome.json["moves"]] == ["R5"]
    error = outcome.json["error"]
    assert (error["move_number"], error["status"]) == (2, "card_does_not_fit")


@pytest.mark.parametrize("padding", [b"", bytes(4000)])
def test_a_log_cut_anywhere_in_its_last_move_is_told_up_to_it(run, folder, padding):
    for lost in range(1, 5):
        outcome = replay(run, folder, LOG.encode()[:-lost] + padding, "--json")
        assert "cut off" in outcome.complaint
        assert [made["move"] for made in outcome.json["moves"]] == ["R5", "R7"]


def test_a_damaged_save_is_not_told_at_all(run, folder):
    outcome = replay(run, folder, LOG.replace("scores=0,0", "scores=9,0"))
    assert "checksum" in outcome.complaint
    assert outcome.out == ""


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1252"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_a_file_reads_the_same_however_an_editor_saved_it(run, folder, mark, encoding):
    report = replay(run, folder, mark + SMART.encode(encoding), "--json").json
    assert [made["move"] for made in report["moves"]] == ["KK", "5-9", "challenge"]
    # The deuce stands for the 9, so the challenger loses a card.
    assert (report["counts"], report["error"]) == ([2, 3], None)
    log = LOG.replace("\n", "\r\n")
    assert replay(run, folder, mark + log.encode(encoding)) == replay(run, folder, LOG)


def test_utf_16_with_no_mark_may_open_with_a_comment_in_any_script(run, folder):
    text = "# " + "一局のゲーム" * 200 + "\n" + POKER
    assert replay(run, folder, text.encode("utf-16-be"), "--json").json["counts"] == [2, 3]


def docx():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", POKER)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        docx(),
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
        gzip.compress(LOG.encode(), mtime=0),
        random.Random(1).randbytes(200_000),
    ],
    ids=["docx", "doc", "gzip", "noise"],
)
def test_a_file_that_is_not_text_gets_one_plain_error(run, folder, content):
    assert "game.txt is not plain text" in replay(run, folder, content).complaint


@pytest.mark.parametrize("content", ["{\\rtf1 uno players=2\\par}", "<!DOCTYPE html><p>uno</p>"])
def test_text_with_markup_is_refused_at_its_first_word(run, folder, content):
    assert "game.txt: line 1, column 1" in replay(run, folder, content).complaint


@pytest.mark.parametrize(
    ("note", "encoding"),
    [("Партия в субботу", "cp1251"), ("土曜日のゲーム、一局目", "shift_jis"), ("Größe", "cp850")],
)
def test_a_comment_may_be_in_another_code_page(run, folder, note, encoding):
    assert replay(run, folder, f"# {note}\n{LOG}".encode(encoding)) == replay(run, folder, LOG)


def test_suit_signs_in_utf_8_are_not_taken_for_another_encoding(run, folder):
    text = "blef players=2 hand0=K♠ hand1=Ah"
    assert replay(run, folder, text, "--json").json["end"] == cardrules.loads(text, 0).dumps()


def test_an_endless_input_is_refused_once_it_passes_the_limit(run):
    class Endless(io.RawIOBase):
        given = 0

        def readable(self):
            return True

        def readinto(self, buffer):
            self.given += len(buffer)
            assert self.given < 17 << 20
            return len(buffer)

    assert (
        "16 MiB" in run("replay -", typed=io.TextIOWrapper(io.BufferedReader(Endless()))).complaint
    )


def test_a_file_larger_than_memory_is_refused(run, folder):
    with (folder / "huge.txt").open("wb") as file:
        file.truncate(1 << 40)
    assert "16 MiB" in run("replay huge.txt").complaint
    (folder / "huge.txt").unlink()


def test_a_record_with_no_seed_says_so_and_is_told_the_same_each_time(run, folder):
    first = replay(run, folder, "uno moves deal")
    assert "has no seed" in first.out
    assert run("replay game.txt") == first
    seeded = run("replay game.txt --seed 7 --json").json
    assert seeded["end"] == cardrules.loads("uno seed=7 moves deal").dumps()
    assert "has no seed" not in replay(run, folder, POKER).out


@pytest.mark.parametrize("seed", ["", "seed=1"])
def test_whether_a_record_has_a_seed_is_known_even_if_its_first_move_is_illegal(run, folder, seed):
    report = replay(run, folder, f"uno {seed} moves draw", "--json").json
    assert (report["has_seed"], report["error"]["move_number"]) == (bool(seed), 1)


def test_a_view_shows_its_own_hand(run, folder):
    out = replay(run, folder, cardrules.loads(UNO).view(1).dumps()).out
    assert "[red 7] [blue 2]" in out
    assert "red 5" not in out


@pytest.mark.parametrize(
    "rules",
    [
        "uno players=3 target=200 stacking=any jump_in=on seven_zero=on deck=shuffle "
        "custom1=show:others+swap custom2=dare:next:3 custom3=draw:others:2+again",
        "uno players=4 teams=on target=0",
        "liars_poker players=3 cards=2",
    ],
)
def test_every_move_of_a_whole_match_has_a_sentence(run, folder, rules):
    result = cardrules.simulate(rules, ["eager"] * cardrules.Rules(rules).players, 1, 5, rows=True)
    out = replay(run, folder, result.record(0).dumps()).out
    numbered = [line.split() for line in out.splitlines() if line.strip()[:1].isdigit()]
    assert [int(words[0]) for words in numbered] == list(range(1, result.moves + 1))
    assert all(words[1] == "Seat" for words in numbered)
    assert f"won by seat {result.rows[0].winners[0]}" in out


def test_common_cards_are_told_in_one_sentence_and_lie_on_the_table(run, folder):
    record = "blef players=2 seed=1 blanks=1 common_cards=2 dealer=0 draw=9c,Tc,blank,Qc moves deal"
    (folder / "common.txt").write_text(record)
    out = run("replay common.txt").out
    assert out.count("for everyone.") == 1
    assert "Common cards: [blank] [Q" in out
    assert "4 cards in play." in out
