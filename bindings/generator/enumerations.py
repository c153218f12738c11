"""Which constants form an enumeration. C has only anonymous enums, so their names decide."""

import re

from .api import Enumeration, Group, Member

# The part in parentheses names the member. A new constant needs no change here; a new kind does.
PATTERNS = {
    "CardSymbol": r"CR_SYMBOL_(\w+)",
    "ClaimKind": r"CR_CLAIM_(\w+)",
    "Color": r"CR_COLOR_(\w+)",
    "Direction": r"CR_DIRECTION_(\w+)",
    "DrawReason": r"CR_DRAW_(\w+)",
    "EventKind": r"CR_EVENT_(\w+)",
    "Game": r"CR_GAME_(\w+)",
    "MoveKind": r"CR_KIND_(\w+)",
    "OptionType": r"CR_OPTION_(\w+)",
    "Phase": r"CR_PHASE_(\w+)",
    "Role": r"CR_PART_(\w+)",
    "Side": r"CR_SIDE_(\w+)",
    "Status": r"CR_ERR_(\w+)",
    "Suit": r"CR_SUIT_(\w+)",
    "Viewer": r"CR_(SPECTATOR|ALL_SEEING)",
}


def enumerations(groups: list[Group]) -> list[Enumeration]:
    found: dict[str, Enumeration] = {}
    for name, pattern in PATTERNS.items():
        for group in groups:
            for constant in group["constants"]:
                if match := re.fullmatch(pattern, constant["name"]):
                    empty = Enumeration(
                        name=name, doc=group["doc"], typedef=group["typedef"], none=None, members=[]
                    )
                    member = Member(**constant, constant=constant["name"])
                    member["name"] = match[1].lower()
                    _add(found.setdefault(name, empty), member)
    return list(found.values())


def _add(enumeration: Enumeration, member: Member) -> None:
    for other in enumeration["members"]:
        if other["value"] == member["value"]:
            raise SystemExit(f"{other['constant']} and {member['constant']} have the same value")
    if member["name"] == "none":
        enumeration["none"] = member["value"]
    else:
        enumeration["members"].append(member)
