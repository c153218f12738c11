"""The shape of api.json. docs/bindings.md explains it to those who write a binding."""

from typing import TypedDict

FORMAT = 1
NOTICE = "Generated from the C headers by ./dev generate. Do not edit."


class Type(TypedDict):
    c: str
    """As C spells it, such as "const char *const *"."""
    base: str
    """What is left without pointers, `const` and brackets, such as "char"."""
    pointers: int
    const: bool
    """Whether `base` is const."""


class Named(TypedDict):
    name: str
    doc: str
    since: str


class Declared(Named):
    header: str
    section: str


class Typedef(Declared):
    base: str


class Macro(Declared):
    parameters: list[str] | None
    body: str


class Constant(Named):
    value: int


class Group(TypedDict):
    """One anonymous `enum`."""

    header: str
    section: str
    doc: str
    typedef: str | None
    constants: list[Constant]


class Member(Constant):
    constant: str


class Enumeration(TypedDict):
    """Constants that a binding offers as one type, whichever groups they stand in."""

    name: str
    doc: str
    typedef: str | None
    none: int | None
    members: list[Member]


class ByPointerSize(TypedDict):
    """A number of bytes, where pointers have 32 bits and where they have 64."""

    p32: int
    p64: int


class Field(Named):
    type: Type
    length: int | None
    """How many items an array has."""
    offset: ByPointerSize


class Struct(Declared):
    sized: bool
    """Whether it may grow, and so starts with a `size` that the caller sets."""
    size: ByPointerSize
    fields: list[Field]


class Parameter(TypedDict):
    name: str
    type: Type
    length: str | None
    """The parameter that says how many items this one points to."""


class Function(Declared):
    result: Type
    parameters: list[Parameter]


class Passage(TypedDict):
    """A comment and the C below it. Either may be empty."""

    section: str
    doc: str
    code: str


class Header(TypedDict):
    name: str
    doc: str
    passages: list[Passage]


class Api(TypedDict):
    notice: str
    format: int
    typedefs: list[Typedef]
    handles: list[Declared]
    macros: list[Macro]
    groups: list[Group]
    enumerations: list[Enumeration]
    structs: list[Struct]
    functions: list[Function]
    headers: list[Header]


def underlying(api: Api, kind: Type) -> str:
    """A type's base, with a typedef such as `cr_card` replaced by the integer it stands for."""
    return {each["name"]: each["base"] for each in api["typedefs"]}.get(kind["base"], kind["base"])


def constants(api: Api) -> list[Constant]:
    return [constant for group in api["groups"] for constant in group["constants"]]
