"""Turns the headers into the contents of api.json."""

import re
from itertools import takewhile
from pathlib import Path

from .api import (
    FORMAT,
    NOTICE,
    Api,
    ByPointerSize,
    Constant,
    Declared,
    Field,
    Function,
    Group,
    Header,
    Macro,
    Parameter,
    Passage,
    Struct,
    Type,
    Typedef,
)
from .enumerations import enumerations
from .source import Cursor, Kind, code_of, documented_members, header_paragraphs, parse

FIRST_RELEASE = "1.0"


def read_api(folder: Path) -> Api:
    # The shared header comes first, so that each type is listed before its uses.
    paths = sorted(folder.resolve().glob("*.h"), key=lambda path: (path.stem != folder.name, path))
    root, narrow = parse(paths, "x86_64-linux-gnu"), parse(paths, "wasm32")
    api = Api(
        notice=NOTICE,
        format=FORMAT,
        typedefs=[],
        handles=[],
        macros=[],
        groups=[],
        enumerations=[],
        structs=[],
        functions=[],
        headers=[],
    )
    for path in paths:
        paragraphs = header_paragraphs(root, path)
        header, section = Header(name=path.name, doc=paragraphs[0].doc, passages=[]), ""
        paragraphs[0].doc = ""
        for paragraph in paragraphs:
            if paragraph.doc.startswith("# "):
                section, _, paragraph.doc = paragraph.doc[2:].partition("\n")
            doc, code = paragraph.doc.strip(), code_of(paragraph, path)
            if doc or code:
                header["passages"].append(Passage(section=section, doc=doc, code=code))
            since = _since(doc, _since(header["doc"], FIRST_RELEASE))
            place = Declared(name="", doc=doc, since=since, header=path.name, section=section)
            _declare(api, paragraph.declarations, place, narrow)
        api["headers"].append(header)
    api["enumerations"] = enumerations(api["groups"])
    return api


def _declare(api: Api, cursors: list[Cursor], place: Declared, narrow: Cursor) -> None:
    typedef = None
    for cursor in cursors:
        declared: Declared = {**place, "name": cursor.spelling}
        if cursor.kind == Kind.FUNCTION_DECL:
            api["functions"].append(_function(cursor, declared))
        elif cursor.kind == Kind.MACRO_DEFINITION:
            api["macros"].append(_macro(cursor, declared))
        elif cursor.kind == Kind.ENUM_DECL:
            api["groups"].append(_group(cursor, declared, typedef))
        elif cursor.kind == Kind.TYPEDEF_DECL:
            named = cursor.underlying_typedef_type
            if not named.spelling.startswith("struct "):
                typedef = cursor.spelling
                api["typedefs"].append(Typedef(**declared, base=named.spelling))
            elif named.get_declaration().is_definition():
                api["structs"].append(_struct(named.get_declaration(), declared, narrow))
            else:
                api["handles"].append(declared)


def _since(doc: str, otherwise: str) -> str:
    """The release that a comment names as in "Since 1.1." or "since 1.1: ..."."""
    said = re.search(r"\b[Ss]ince\s+(\d+\.\d+)(?=[.:;)]|$)", doc, re.MULTILINE)
    return said[1] if said else otherwise


def _type(spelling: str) -> Type:
    base = re.sub(r"\bconst\b|\*|\[\d+\]", "", spelling).strip()
    return Type(
        c=spelling, base=base, pointers=spelling.count("*"), const=spelling.startswith("const ")
    )


def _function(cursor: Cursor, declared: Declared) -> Function:
    parameters: list[Parameter] = []
    for argument in cursor.get_arguments():
        name, kind = argument.spelling, _type(argument.type.spelling)
        if kind["c"] == "size_t" and re.fullmatch(r"capacity|length|(\w+_)?count", name):
            for array in _arrays_ending(parameters):
                array["length"] = name
        parameters.append(Parameter(name=name, type=kind, length=None))
    return Function(**declared, result=_type(cursor.result_type.spelling), parameters=parameters)


def _arrays_ending(parameters: list[Parameter]) -> list[Parameter]:
    """A length follows one text, or one or more arrays of the same type."""
    base = parameters[-1]["type"]["base"]
    if base == "char":
        return parameters[-1:]
    alike = takewhile(lambda each: each["type"]["base"] == base, reversed(parameters))
    return [each for each in alike if each["type"]["pointers"]]


def _macro(cursor: Cursor, declared: Declared) -> Macro:
    start, end = cursor.extent.start, cursor.extent.end
    text = Path(start.file.name).read_bytes()[start.offset : end.offset].decode()
    rest = text.removeprefix(cursor.spelling).replace("\\\n", " ")
    parameters = None
    if rest.startswith("("):
        listed, _, rest = rest.partition(")")
        parameters = re.findall(r"\w+", listed)
    return Macro(**declared, parameters=parameters, body=" ".join(rest.split()))


def _group(cursor: Cursor, place: Declared, typedef: str | None) -> Group:
    constants = [
        Constant(
            name=each.spelling, doc=doc, since=_since(doc, place["since"]), value=each.enum_value
        )
        for each, doc in documented_members(cursor)
    ]
    return Group(
        header=place["header"],
        section=place["section"],
        doc=place["doc"],
        typedef=typedef,
        constants=constants,
    )


def _struct(cursor: Cursor, declared: Declared, narrow: Cursor) -> Struct:
    p64 = cursor.type
    p32 = next(each.type for each in narrow.get_children() if each.spelling == cursor.spelling)
    fields = [
        Field(
            name=each.spelling,
            doc=doc,
            since=_since(doc, declared["since"]),
            type=_type(each.type.spelling),
            length=each.type.get_array_size() if "[" in each.type.spelling else None,
            offset=ByPointerSize(
                p32=p32.get_offset(each.spelling) // 8, p64=p64.get_offset(each.spelling) // 8
            ),
        )
        for each, doc in documented_members(cursor)
    ]
    size = ByPointerSize(p32=p32.get_size(), p64=p64.get_size())
    return Struct(**declared, sized=fields[0]["name"] == "size", size=size, fields=fields)
