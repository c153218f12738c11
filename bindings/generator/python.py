"""Writes the Python package's ctypes declarations and its enums."""

import textwrap

from .api import NOTICE, Api, Enumeration, Field, Function, Struct, Type, constants, underlying

HEAD = f"# {NOTICE}\n# ruff: noqa: E501\n# fmt: off\n"

ABI = '''"""The C headers as ctypes sees them. Constants have their C names without `CR_`."""

import ctypes
from typing import Any, Final

{constants}


class Sized(ctypes.Structure):
    """A struct that may grow, and so starts with its size."""

    def __init__(self) -> None:
        super().__init__(ctypes.sizeof(self))


{structs}


# Each function's result, and then its parameters.
SIGNATURES: Final[dict[str, tuple[Any, ...]]] = {{
{functions}
}}
'''

ENUMS = '''"""The library's constants, as enums whose members are also their lower-case names."""

from ._named import ListsFour, Named


{enums}
'''


def emit(api: Api) -> dict[str, str]:
    abi = ABI.format(
        constants="\n".join(
            f"{each['name'].removeprefix('CR_')}: Final = {each['value']}"
            for each in constants(api)
        ),
        structs="\n\n\n".join(_struct(api, struct) for struct in api["structs"]),
        functions="\n".join(_signature(api, function) for function in api["functions"]),
    )
    enums = ENUMS.format(enums="\n\n\n".join(map(_enum, api["enumerations"])))
    return {
        "bindings/python/cardrules/_abi.py": HEAD + abi,
        "bindings/python/cardrules/_enums.py": HEAD + enums,
    }


def _ctype(api: Api, kind: Type) -> str:
    if kind["base"] == "char" and kind["const"] and kind["pointers"]:
        return "ctypes.c_char_p" if kind["pointers"] == 1 else "ctypes.POINTER(ctypes.c_char_p)"
    if kind["pointers"]:
        return "ctypes.c_void_p"
    base = underlying(api, kind)
    if base.startswith("cr_"):
        return base
    return {"void": "None", "size_t": "ctypes.c_size_t"}.get(
        base, f"ctypes.c_{base.removesuffix('_t')}"
    )


def _field(api: Api, field: Field) -> str:
    times = "" if field["length"] is None else f" * {field['length']}"
    return f'        ("{field["name"]}", {_ctype(api, field["type"])}{times}),\n'


def _struct(api: Api, struct: Struct) -> str:
    base = "Sized" if struct["sized"] else "ctypes.Structure"
    fields = "".join(_field(api, field) for field in struct["fields"])
    return f"class {struct['name']}({base}):\n    _fields_ = (\n{fields}    )"


def _signature(api: Api, function: Function) -> str:
    types = [function["result"], *(parameter["type"] for parameter in function["parameters"])]
    return f'    "{function["name"]}": ({", ".join(_ctype(api, kind) for kind in types)},),'


def _docstring(doc: str) -> list[str]:
    text = doc.replace("\\", "\\\\").replace('"""', r"\"\"\"")
    return [f'"""{text} """' if text.endswith('"') else f'"""{text}"""'] if doc else []


def _enum(enumeration: Enumeration) -> str:
    lines = [f"{docstring}\n" for docstring in _docstring(enumeration["doc"])]
    for member in enumeration["members"]:
        lines.append(f'{member["name"].upper()} = "{member["name"]}", {member["value"]}')
        lines += _docstring(member["doc"])
    bases = "Named, metaclass=ListsFour" if enumeration["name"] == "Color" else "Named"
    return f"class {enumeration['name']}({bases}):\n" + textwrap.indent("\n".join(lines), "    ")
